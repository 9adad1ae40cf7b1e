import type { ReactNode } from "react";
import { add } from "../../../shared/geometry/vector.ts";
import { PLACEHOLDER, solidAt } from "../../../shared/level/plots.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { boxEdges } from "../boxLines.ts";
import { FAULT } from "../looks.ts";
import { Markers } from "../Markers.tsx";
import { Strokes } from "../Strokes.tsx";

/** Buildings whose recipe is missing. */
export default function Placeholders({ scene: { layout } }: { scene: Scene }): ReactNode {
  if (layout.unplaced.length === 0) return null;
  const solids = layout.unplaced.map((building) => solidAt(building, PLACEHOLDER));
  const middles = solids.map(({ at, size }) => add(at, [0, size[1] / 2, 0]));
  return (
    <>
      <Strokes lines={solids.flatMap(boxEdges)} color={FAULT} onTop={false} />
      <Markers onTop markers={middles.map((at) => ({ at, shape: "cross", color: FAULT, size: 22 }))} />
    </>
  );
}
