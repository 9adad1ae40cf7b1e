import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { type Selected, useView } from "../state/view.ts";
import type { Selectable } from "./selectable.ts";
import type { PointerInput } from "./tool.ts";

let all: Selectable[] = [];

export function installSelectables(installed: readonly Selectable[]): void {
  all = installed.toSorted((a, b) => a.order - b.order);
}

/** The kinds of thing that the current subject holds. */
export function selectables(): Selectable[] {
  const kind = useView.getState().subject?.kind;
  return all.filter(({ subjects }) => kind && subjects.includes(kind));
}

export const selectableOf = ({ kind }: Selected): Selectable => all.find((each) => each.kind === kind) as Selectable;

export function hitAt(input: PointerInput, built: BuiltCell): Selected | undefined {
  const kinds = selectables();
  for (const hitTest of [...kinds.map((kind) => kind.hitHandle), ...kinds.map((kind) => kind.hitTest)]) {
    const item = hitTest?.(input, built);
    if (item) return item;
  }
  return undefined;
}

/** What "Select all" takes, and what a selection box chooses from. */
export function everything(built: BuiltCell): Selected[] {
  const boxed = selectables().filter((kind) => kind.boxed);
  return (boxed.length > 0 ? boxed : selectables()).flatMap(
    ({ kind, outline }) => outline?.rows(built).map(({ id }) => ({ kind, id })) ?? [],
  );
}

/** Undo can take away what is selected, and redo bring it back, so the selection is filtered, never pruned. */
export function liveSelection(
  built: BuiltCell | undefined,
  items: readonly Selected[] = useView.getState().selection,
): Selected[] {
  return built ? items.filter((item) => selectableOf(item)?.points(item, built)) : [];
}

export function byKind(items: readonly Selected[]): [Selectable, Selected[]][] {
  const kinds = [...new Set(items.map(selectableOf))];
  return kinds.map((selectable) => [selectable, items.filter(({ kind }) => kind === selectable.kind)]);
}
