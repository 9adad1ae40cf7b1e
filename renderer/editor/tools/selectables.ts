import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import { type Selected, useView } from "../state/view.ts";
import type { Selectable } from "./selectable.ts";
import type { PointerInput } from "./tool.ts";

const modules = import.meta.glob<{ selectable: Selectable }>("../../features/*/*.selectable.tsx", { eager: true });

const all = (): Selectable[] => Object.values(modules).map(({ selectable }) => selectable);

/** The kinds of thing that the current subject holds. */
export function selectables(): Selectable[] {
  const kind = useView.getState().subject?.kind;
  return all()
    .filter(({ subjects }) => kind && subjects.includes(kind))
    .sort((a, b) => a.order - b.order);
}

export const selectableOf = ({ kind }: Selected): Selectable => all().find((each) => each.kind === kind) as Selectable;

export function pickAt(input: PointerInput, scene: Scene): Selected | undefined {
  const kinds = selectables();
  for (const pick of [...kinds.map((kind) => kind.pickHandle), ...kinds.map((kind) => kind.pick)]) {
    const item = pick?.(input, scene);
    if (item) return item;
  }
  return undefined;
}

/** What "Select all" takes, and what a selection box chooses from. */
export function everything(scene: Scene): Selected[] {
  const boxed = selectables().filter((kind) => kind.boxed);
  return (boxed.length > 0 ? boxed : selectables()).flatMap(
    ({ kind, outline }) => outline?.rows(scene).map(({ id }) => ({ kind, id })) ?? [],
  );
}

/** Undo can take away what is selected, and redo bring it back, so the selection is filtered, never pruned. */
export function liveSelection(
  scene: Scene | undefined,
  items: readonly Selected[] = useView.getState().selection,
): Selected[] {
  return scene ? items.filter((item) => selectableOf(item)?.points(item, scene)) : [];
}

export function byKind(items: readonly Selected[]): [Selectable, Selected[]][] {
  const kinds = [...new Set(items.map(selectableOf))];
  return kinds.map((selectable) => [selectable, items.filter(({ kind }) => kind === selectable.kind)]);
}
