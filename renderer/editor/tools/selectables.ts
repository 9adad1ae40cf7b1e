import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { SELECT_TOOL, type Selected, useView } from "../state/view.ts";
import { isLocked } from "../state/visibility.ts";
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
  const { onlyKind } = useView.getState();
  const kinds = selectables().filter(({ kind }) => onlyKind === undefined || kind === onlyKind);
  for (const hitTest of [...kinds.map((kind) => kind.hitHandle), ...kinds.map((kind) => kind.hitTest)]) {
    const item = hitTest?.(input, built);
    if (item && !isLocked(item)) return item;
  }
  return undefined;
}

/** What "Select all" takes, and what a selection box chooses from. */
export function everything(built: BuiltCell): Selected[] {
  const only = selectables().find(({ kind }) => kind === useView.getState().onlyKind);
  if (only?.many) return only.many.ids(built).map((id) => ({ kind: only.kind, id }));
  const boxed = selectables().filter((kind) => kind.boxed);
  return listed(built, boxed.length > 0 ? boxed : selectables()).filter((item) => !isLocked(item));
}

/** All that has a row in the outliner. */
export const listed = (built: BuiltCell, kinds: readonly Selectable[] = selectables()): Selected[] =>
  kinds.flatMap(({ kind, outline }) => outline?.rows(built).map(({ id }) => ({ kind, id })) ?? []);

export const kindFilters = (): { kind: string | undefined; label: string }[] => [
  { kind: undefined, label: "Anything" },
  ...all.flatMap(({ kind, many }) => (many ? [{ kind, label: many.title }] : [])),
];

export const canSelectOnly = (wanted: string | undefined): boolean =>
  selectables().some(({ kind }) => wanted === undefined || kind === wanted);

export function setOnlyKind(onlyKind: string | undefined): void {
  useView.setState(({ selection, showFixings }) => ({
    onlyKind,
    tool: SELECT_TOOL,
    selection: selection.filter(({ kind }) => onlyKind === undefined || kind === onlyKind),
    showFixings: showFixings || onlyKind === "fixing",
  }));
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
