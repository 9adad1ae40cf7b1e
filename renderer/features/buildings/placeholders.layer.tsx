import type { ReactNode } from "react";
import { add } from "../../../shared/geometry/vector.ts";
import { PLACEHOLDER, solidAt } from "../../../shared/layout/plots.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { boxEdges } from "../../viewport/boxLines.ts";
import { FAULT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";

/** Buildings whose recipe is missing. */
export default function Placeholders({ built: { layout } }: { built: BuiltCell }): ReactNode {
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
