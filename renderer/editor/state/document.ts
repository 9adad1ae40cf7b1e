import { create } from "zustand";
import { followingAbroad } from "../../../shared/edits/abroad.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import type { Project } from "../../../shared/format/project.ts";
import { type LoadedProject, readProject } from "../../../shared/format/readProject.ts";
import * as steps from "../../../shared/history/history.ts";

export interface DocumentState {
  /** Undefined while no project is open. */
  folder: string | undefined;
  /** The project as it stands on disk. */
  saved: LoadedProject;
  history: steps.History<Project>;
}

const NOTHING = readProject([]);

export const useDocument = create<DocumentState>(() => ({
  folder: undefined,
  saved: NOTHING,
  history: steps.startHistory(NOTHING.project),
}));

export const currentProject = (): Project => useDocument.getState().history.present;
export const useProject = (): Project => useDocument(({ history }) => history.present);
export const isUnsaved = ({ saved, history }: DocumentState = useDocument.getState()): boolean =>
  history.present !== saved.project;

export function loadDocument(folder: string | undefined, saved: LoadedProject = NOTHING): void {
  useDocument.setState({ folder, saved, history: steps.startHistory(saved.project) });
}

function changeHistory(change: (history: DocumentState["history"]) => DocumentState["history"]): void {
  useDocument.setState(({ history }) => ({ history: change(history) }));
}

/** Makes one named undo step. */
export const edit = (label: string, change: Edit): void =>
  changeHistory((history) => steps.record(history, label, followingAbroad(change)));
/** The same for a whole project that was read from files, which is taken just as it is. */
export const replaceProject = (label: string, project: Project): void =>
  changeHistory((history) => steps.record(history, label, () => project));
export const undo = (): void => changeHistory(steps.undo);
export const redo = (): void => changeHistory(steps.redo);
export const travel = (by: number): void => changeHistory((history) => steps.travel(history, by));

/** An edit that lasts, such as a drag. However often it is updated, it is one undo step. */
export interface Gesture {
  /** Shows `change` applied to the document as it was when the gesture began. */
  update(change: Edit): void;
  end(): void;
  cancel(): void;
}

export function beginGesture(label: string): Gesture {
  changeHistory((history) => steps.setMark(history, label));
  const { mark } = useDocument.getState().history;
  // Once anything else has settled the mark, this gesture is over.
  const whileOpen: typeof changeHistory = (change) =>
    changeHistory((history) => (history.mark === mark ? change(history) : history));
  return {
    update: (change) => whileOpen((history) => steps.preview(history, followingAbroad(change))),
    end: () => whileOpen(steps.commitMark),
    cancel: () => whileOpen(steps.returnToMark),
  };
}

/** Waits for a drag to end. Edits that the user did not start, such as a reload, would otherwise cut it short. */
export async function gestureEnded(): Promise<void> {
  while (useDocument.getState().history.mark) await new Promise((done) => setTimeout(done, 100));
}

export const settleGesture = (): void => changeHistory(steps.commitMark);
export const cancelGesture = (): void => changeHistory(steps.returnToMark);
