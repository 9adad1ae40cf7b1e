/** A stored version of the document, with the name of the edit that undo or redo would cross to reach it. */
export interface HistoryStep<Document> {
  label: string;
  document: Document;
}

export interface History<Document> {
  past: readonly HistoryStep<Document>[];
  present: Document;
  future: readonly HistoryStep<Document>[];
  /** Where a gesture began. Until it ends, `present` is a preview that is not yet a step. */
  mark?: HistoryStep<Document>;
}

/** Versions share their unchanged parts, so keeping many of them costs little memory. */
const MOST_STEPS = 500;

export const startHistory = <Document>(present: Document): History<Document> => ({ past: [], present, future: [] });

export function setMark<Document>(history: History<Document>, label: string): History<Document> {
  const settled = commitMark(history);
  return { ...settled, mark: { label, document: settled.present } };
}

/** Shows `change` applied to the document as it was at the mark. */
export function preview<Document>(
  history: History<Document>,
  change: (document: Document) => Document,
): History<Document> {
  return history.mark ? { ...history, present: change(history.mark.document) } : history;
}

/** Makes all that happened since the mark one step, or none if nothing changed. */
export function commitMark<Document>(history: History<Document>): History<Document> {
  const { past, present, future, mark } = history;
  if (!mark) return history;
  return present === mark.document
    ? { past, present, future }
    : { past: [...past, mark].slice(-MOST_STEPS), present, future: [] };
}

export function returnToMark<Document>(history: History<Document>): History<Document> {
  const { past, future, mark } = history;
  return mark ? { past, present: mark.document, future } : history;
}

export function record<Document>(
  history: History<Document>,
  label: string,
  change: (document: Document) => Document,
): History<Document> {
  return commitMark(preview(setMark(history, label), change));
}

export function undo<Document>(history: History<Document>): History<Document> {
  if (history.mark) return returnToMark(history);
  const { past, present, future } = history;
  const step = past.at(-1);
  if (!step) return history;
  return {
    past: past.slice(0, -1),
    present: step.document,
    future: [...future, { label: step.label, document: present }],
  };
}

export function redo<Document>(history: History<Document>): History<Document> {
  const { past, present, future } = history;
  const step = future.at(-1);
  if (!step || history.mark) return history;
  return {
    past: [...past, { label: step.label, document: present }],
    present: step.document,
    future: future.slice(0, -1),
  };
}

/** Undoes so many steps, or redoes them if the number is above 0. */
export function travel<Document>(history: History<Document>, steps: number): History<Document> {
  let reached = history;
  for (let step = 0; step < Math.abs(steps); step++) reached = steps < 0 ? undo(reached) : redo(reached);
  return reached;
}
