import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { propNodes } from "./harbourJson.ts";

export interface BuildingChoices {
  /** Adds the buildings. */
  buildings?: boolean;
  /** Adds the poles and all else that was placed in Spanwright, but nothing that an imported scene brought. */
  additions?: boolean;
}

/** Those that go under the node `buildings`. One that floats or dents has a node of its own, whatever is chosen. */
export function chosenBuildings(built: BuiltCell, { buildings, additions }: BuildingChoices): PlacedBuilding[] {
  const imported = new Set(built.cell.source?.objects.map(({ building }) => building));
  return built.layout.buildings.filter(
    ({ id }) => !propNodes(built).has(id) && (buildings || (additions && !imported.has(id))),
  );
}
