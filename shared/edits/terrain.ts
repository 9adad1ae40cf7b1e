import type { Building } from "../format/cell.ts";
import type { Terrain } from "../format/terrain.ts";
import { round } from "../geometry/vector.ts";
import { type Ground, groundOf } from "../layout/ground.ts";
import { buildingsById, type Layout } from "../layout/layout.ts";
import { cornersOf } from "../layout/plots.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { assign, type Edit, editCell } from "./edit.ts";

const RESTING = 0.01;

/** The lowest ground under a building. Standing there, it has no corner in the air. */
function footing({ id, at }: Building, layout: Layout, ground: Ground): number {
  const corners = buildingsById(layout).get(id)?.boxes.flatMap(cornersOf) ?? [];
  return corners.reduce((least, [x, , z]) => Math.min(least, ground(x, z)), ground(at[0], at[2]));
}

const setHeight = (building: Building, y: number): void =>
  assign(building, { at: [building.at[0], round(y), building.at[2]] });

type Site = Pick<BuiltCell, "cell" | "layout">;

export function dropToGround({ cell, layout }: Site, buildingIds: readonly string[]): Edit {
  const ids = new Set(buildingIds);
  return editCell(cell.id, ({ buildings }) => {
    for (const building of buildings) {
      if (ids.has(building.id) && !building.float) setHeight(building, footing(building, layout, layout.ground));
    }
  });
}

/** What stood on the old ground stands on the new. Other buildings, and wires' loose points, keep their height over it. */
export function setTerrain({ cell, layout }: Site, terrain: Terrain | undefined): Edit {
  const [before, after] = [layout.ground, groundOf(terrain)];
  const rise = (x: number, z: number): number => after(x, z) - before(x, z);
  return editCell(cell.id, (draft) => {
    if (terrain === cell.ground) return;
    assign(draft, { ground: terrain });
    for (const building of draft.buildings.filter(({ float }) => !float)) {
      const [x, y, z] = building.at;
      const rests = y <= before(x, z) + RESTING && y >= footing(building, layout, before) - RESTING;
      setHeight(building, rests ? footing(building, layout, after) : y + rise(x, z));
    }
    for (const point of draft.wires.flatMap(({ points }) => points)) {
      if (Array.isArray(point)) point[1] = round(point[1] + rise(point[0], point[2]));
    }
  });
}
