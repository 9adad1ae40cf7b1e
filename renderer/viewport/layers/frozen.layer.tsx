import { type ReactNode, useMemo } from "react";
import { toWorld } from "../../../shared/geometry/frame.ts";
import { extentOf, solidAt } from "../../../shared/level/plots.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { useRoaming } from "../../state/roaming.ts";
import { boxEdges } from "../boxLines.ts";
import { type Marker, Markers } from "../Markers.tsx";
import { Strokes } from "../Strokes.tsx";

const ICE = "#8fdcff";

/** Each frozen building stands in a cage of ice, under a diamond. */
export default function Frozen({ scene: { cell, layout } }: { scene: Scene }): ReactNode {
  const isRoaming = useRoaming(({ gait }) => gait !== undefined);
  const marks = useMemo(() => {
    if (!cell.frozen) return undefined;
    const frozen = new Set(cell.frozen);
    const solids = layout.buildings
      .filter(({ id }) => frozen.has(id))
      .map(({ source, resolved }) => solidAt(source, extentOf(resolved)));
    const markers = solids.map(
      (solid): Marker => ({ at: toWorld(solid, [0, solid.size[1] + 0.8, 0]), shape: "diamond", color: ICE, size: 20 }),
    );
    return { lines: solids.flatMap(boxEdges), markers };
  }, [cell.frozen, layout]);
  if (!marks || isRoaming) return null;
  return (
    <>
      <Strokes color={ICE} width={1.5} opacity={0.85} onTop={false} lines={marks.lines} />
      <Markers markers={marks.markers} />
    </>
  );
}
