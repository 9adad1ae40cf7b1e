import type { PoleChoice, Rules } from "../format/dressing.ts";
import { DEFAULT_RULES } from "../format/dressing.ts";
import { buildingOf, tieHolderId } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { choiceAbout } from "../layout/poleChoices.ts";
import type { ListKey, ThingIn } from "../things/kind.ts";
import { locateIn } from "../things/locate.ts";
import { asCellKeys, detached, kindOf, listIn } from "../things/things.ts";
import { findById, insertSorted, newId } from "../util/ids.ts";
import type { Edit } from "./edit.ts";
import { assign, editCell, inSequence, undrafted } from "./edit.ts";
import { removeGroup } from "./remove.ts";

type DressingList = "runs" | "poleLines" | "strokes" | "poles";

/** Does nothing if the cell has no room for it. */
export const addThing = <List extends DressingList>(cellId: string, list: List, thing: ThingIn<List>): Edit =>
  editCell(cellId, (cell) => {
    cell[list] ??= [];
    if (listIn(cell, list).length < (kindOf(list).most ?? Number.POSITIVE_INFINITY))
      insertSorted(listIn(cell, list), thing);
  });

export const changeThing = <List extends ListKey>(
  cellId: string,
  list: List,
  id: string,
  values: Partial<ThingIn<List>>,
): Edit =>
  editCell(cellId, (cell) => {
    const things = listIn(cell, list);
    assign(things[undrafted(things).findIndex((thing) => thing.id === id)], values);
  });

/** Rules that are all as usual are left out of the file. */
export const changeRules = (cellId: string, values: Partial<Rules>): Edit =>
  editCell(cellId, (cell) => {
    const rules = { ...DEFAULT_RULES, ...undrafted(cell.rules), ...values };
    assign(cell, { rules: sameValue(rules, DEFAULT_RULES) ? undefined : rules });
  });

/** Records a choice about an automatic pole. One that no longer says anything is removed. */
export function choosePole(cellId: string, pole: string, values: Partial<Omit<PoleChoice, "id" | "pole">>): Edit {
  const id = newId("pole");
  return (project) => {
    const old = choiceAbout(findById(project.cells, cellId)?.poles, pole);
    const { shift, turn, recipe, removed } = { ...old, ...values };
    const kept = {
      shift: shift?.some(Boolean) ? shift : undefined,
      turn: turn || undefined,
      recipe,
      removed: removed || undefined,
    };
    if (Object.values(kept).every((value) => value === undefined))
      return old ? removeGroup(cellId, { poles: [old.id] })(project) : project;
    const added = old ? project : addThing(cellId, "poles", { id, pole })(project);
    return changeThing(cellId, "poles", old?.id ?? id, kept)(added);
  };
}

/** Whatever was attached to the pole lets go, as it does of a building that is deleted. */
export const removePole =
  (cellId: string, pole: string, placed: readonly PlacedBuilding[]): Edit =>
  (project) => {
    const cell = findById(project.cells, cellId);
    if (!cell) return project;
    const fallen = cell.cables
      .filter(({ from, to }) => [from, to].map(buildingOf).includes(pole))
      .map(({ id }) => tieHolderId(id));
    const left = detached(cell, (id) => id === pole || fallen.includes(id), locateIn(cell, project.recipes, placed));
    return inSequence(
      editCell(cellId, (draft) => assign(draft, asCellKeys(left))),
      choosePole(cellId, pole, { removed: true }),
    )(project);
  };
