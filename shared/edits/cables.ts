import type { CableChoice } from "../format/cell.ts";
import { tieHolderId } from "../format/links.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { locateIn } from "../things/locate.ts";
import { detached } from "../things/things.ts";
import { findById, insertSorted, newId, removeById } from "../util/ids.ts";
import { assign, type Edit, editCell, inSequence } from "./edit.ts";

/** The full ids of a cable's two fixings, in either order. */
export type Ends = readonly [string, string];

export type ChoiceValues = Partial<Pick<CableChoice, "banned" | "sag" | "fate" | "light" | "style">>;

/** A cell has two lights, so giving a third takes one back. */
const LIGHTS = 2;

export const joins = ({ from, to }: CableChoice, [p, q]: Ends): boolean =>
  (from === p && to === q) || (from === q && to === p);

/** Records a choice about the cable between two fixings. Any choice but a ban pins it, so that it outlives the seed. */
export function chooseCable(cellId: string, ends: Ends, values: ChoiceValues = {}): Edit {
  const id = newId("cable");
  return editCell(cellId, ({ cables }) => {
    if (!cables.some((choice) => joins(choice, ends))) insertSorted(cables, { id, from: ends[0], to: ends[1] });
    const chosen = cables.find((choice) => joins(choice, ends));
    assign(chosen, { banned: undefined, frozen: undefined, ...values });
    if (!values.light) return;
    const others = cables.filter((choice) => choice.light && !joins(choice, ends));
    for (const other of others.slice(LIGHTS - 1)) assign(other, { light: undefined });
  });
}

/** Runs that are tied to a cable let go of it where they hang. `placed` finds a cable on automatic poles. */
const untie =
  (cellId: string, ends: Ends, placed: readonly PlacedBuilding[]): Edit =>
  (project) => {
    const cell = findById(project.cells, cellId);
    if (!cell?.runs) return project;
    const holders = cell.cables.filter((choice) => joins(choice, ends)).map(({ id }) => tieHolderId(id));
    const { runs } = detached(
      { runs: cell.runs },
      (id) => holders.includes(id),
      locateIn(cell, project.recipes, placed),
    );
    return editCell(cellId, (draft) => assign(draft, { runs }))(project);
  };

export const banCable = (cellId: string, ends: Ends, placed: readonly PlacedBuilding[] = []): Edit =>
  inSequence(
    untie(cellId, ends, placed),
    chooseCable(cellId, ends, { banned: true, sag: undefined, fate: undefined, light: undefined, style: undefined }),
  );

/** Removes the choice about a pair of fixings, so that the automatic pick decides again. */
export const releaseCable = (cellId: string, ends: Ends, placed: readonly PlacedBuilding[] = []): Edit =>
  inSequence(
    untie(cellId, ends, placed),
    editCell(cellId, (cell) => {
      if (cell.cables.some((choice) => joins(choice, ends)))
        cell.cables = cell.cables.filter((choice) => !joins(choice, ends));
    }),
  );

export const removeChoice = (cellId: string, choiceId: string): Edit =>
  editCell(cellId, ({ cables }) => removeById(cables, choiceId));
