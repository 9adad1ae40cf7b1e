import type { Project } from "../format/project.ts";
import { displayName, findById, indexById } from "../util/ids.ts";
import { placeBuilding } from "./placeBuilding.ts";

/** Wires and cable choices that end on a fixing which a recipe no longer makes, as phrases such as "the wire bell in Town". */
export function looseEnds({ recipes, cells }: Project, recipeId: string): Map<string, string> {
  const recipe = findById(recipes, recipeId);
  const loose = new Map<string, string>();
  for (const cell of recipe ? cells : []) {
    const buildings = indexById(cell.buildings);
    const isGone = (fixing: string): boolean => {
      const building = buildings.get(fixing.split("/")[0]);
      return (
        recipe !== undefined &&
        building?.recipe === recipeId &&
        !findById(placeBuilding(building, recipe).fixings, fixing)
      );
    };
    for (const wire of [...cell.wires, ...(cell.runs ?? [])]) {
      const noun = "gravity" in wire ? "wire" : "run";
      if (!wire.points.some((point) => "fixing" in point && !("cell" in point) && isGone(point.fixing))) continue;
      loose.set(`${cell.id}/${noun}s/${wire.id}`, `the ${noun} “${displayName(wire)}” in ${displayName(cell)}`);
    }
    for (const { id, from, to, banned } of cell.cables) {
      if (!isGone(from) && !isGone(to)) continue;
      loose.set(`${cell.id}/cables/${id}`, `a ${banned ? "banned" : "pinned"} cable in ${displayName(cell)}`);
    }
  }
  return loose;
}
