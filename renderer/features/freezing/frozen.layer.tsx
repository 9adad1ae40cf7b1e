import { type ReactNode, useMemo } from "react";
import { toWorld } from "../../../shared/geometry/frame.ts";
import type { Solid } from "../../../shared/geometry/solid.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { extentOf, solidAt } from "../../../shared/layout/plots.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { BuildingMarkers, BuildingStrokes } from "../../viewport/batches/BuildingMarks.tsx";
import { boxEdges } from "../../viewport/boxLines.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import { useRoaming } from "../../viewport/roaming.ts";
import type { StrokeLook } from "../../viewport/Strokes.tsx";

const ICE = "#8fdcff";
const BARS: StrokeLook = { color: ICE, width: 1.5, opacity: 0.85, onTop: false };

const solidOf = ({ source, resolved }: PlacedBuilding): Solid => solidAt(source, extentOf(resolved));

const cageOf = (building: PlacedBuilding): Vec3[][] => boxEdges(solidOf(building));

function diamondOver(building: PlacedBuilding): Marker[] {
  const solid = solidOf(building);
  return [{ at: toWorld(solid, [0, solid.size[1] + 0.8, 0]), shape: "diamond", color: ICE, size: 20 }];
}

/** Each frozen building stands in a cage of ice, under a diamond. */
export default function Frozen({ built: { cell, layout } }: { built: BuiltCell }): ReactNode {
  const isRoaming = useRoaming(({ gait }) => gait !== undefined);
  const ids = useMemo(() => cell.frozen && new Set(cell.frozen), [cell.frozen]);
  const frozen = useMemo(() => ids && layout.buildings.filter(({ id }) => ids.has(id)), [ids, layout.buildings]);
  if (!frozen || isRoaming) return null;
  return (
    <>
      <BuildingStrokes buildings={frozen} origin={layout.origin} marksOf={cageOf} look={BARS} />
      <BuildingMarkers buildings={frozen} origin={layout.origin} marksOf={diamondOver} />
    </>
  );
}
