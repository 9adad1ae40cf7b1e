import { create } from "zustand";
import { findById } from "../../shared/format/ids.ts";
import type { Project } from "../../shared/format/project.ts";
import { type Scene, sceneBuilder } from "../../shared/scene/scene.ts";
import { stage } from "../../shared/scene/stage.ts";
import type { Cable } from "../../shared/stringing/cable.ts";
import { affectsActions } from "../state/actionInputs.ts";
import { endsOf, selectedCable } from "../state/cables.ts";
import { useDocument } from "../state/document.ts";

export const CHANGE_COLORS = { appeared: "#35f07c", vanished: "#ff4d6a" };

export const useChangesShown = affectsActions(create(() => ({ shown: false })));

export interface CableChanges {
  /** The name of the last edit, if there is one. */
  step?: string;
  appeared: Cable[];
  vanished: Cable[];
}

// A builder of its own, so that the present scene's cache is left alone.
const build = sceneBuilder();

const cablesIn = stage((project: Project, cellId: string): Cable[] => {
  const cell = findById(project.cells, cellId);
  return cell ? build(project, cell).stringing.cables : [];
});

/** Cables are the same if their ends are, wherever those have moved to. */
function without(cables: Cable[], others: Cable[]): Cable[] {
  const keyOf = (cable: Cable): string => selectedCable(endsOf(cable)).id;
  const keys = new Set(others.map(keyOf));
  return cables.filter((cable) => !keys.has(keyOf(cable)));
}

const compare = stage(
  (before: Cable[], after: Cable[], step: string | undefined): CableChanges => ({
    step,
    appeared: without(after, before),
    vanished: without(before, after),
  }),
);

/** What the last undo step, or the drag in progress, did to the cables. Undefined while that is not being shown. */
export function useCableChanges({ cell, stringing: { cables } }: Scene): CableChanges | undefined {
  const shown = useChangesShown((changes) => changes.shown);
  const last = useDocument(({ history }) => history.mark ?? history.past.at(-1));
  const isCell = useDocument(({ history }) => findById(history.present.cells, cell.id) !== undefined);
  return shown && isCell ? compare(last ? cablesIn(last.document, cell.id) : cables, cables, last?.label) : undefined;
}
