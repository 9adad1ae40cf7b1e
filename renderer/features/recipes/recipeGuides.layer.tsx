import { type ReactNode, useMemo } from "react";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { edgesOf } from "./partEdges.ts";
import { specimenOf } from "./specimen.ts";

const LIFT = 0.03;

function Guides({ built }: { built: BuiltCell }): ReactNode {
  const { parts } = specimenOf(built).resolved;
  const hidden = useMemo(() => parts.filter(({ source }) => !source.visible).flatMap(edgesOf), [parts]);
  const furthest = parts.reduce(
    (most, { at, size }) => Math.max(most, Math.abs(at[0]) + size[0] / 2, Math.abs(at[2]) + size[2] / 2),
    4,
  );
  const reach = Math.min(60, Math.ceil(furthest / 2) * 2 + 4);
  const { grid, front } = useMemo(() => {
    const marks = Array.from({ length: reach * 2 + 1 }, (_, i) => i - reach);
    return {
      grid: marks.flatMap((mark): Vec3[][] => [
        [
          [mark, LIFT, -reach],
          [mark, LIFT, reach],
        ],
        [
          [-reach, LIFT, mark],
          [reach, LIFT, mark],
        ],
      ]),
      front: [
        [
          [-1, LIFT, reach - 2],
          [0, LIFT, reach - 1],
          [1, LIFT, reach - 2],
        ],
      ] as Vec3[][],
    };
  }, [reach]);
  return (
    <>
      <Strokes lines={grid} color="#ffffff" width={1} opacity={0.22} onTop={false} />
      <Strokes lines={front} color="#ffffff" width={3} opacity={0.85} onTop={false} />
      <Strokes lines={hidden} color="#5ff0d8" width={1.3} opacity={0.85} onTop={false} />
    </>
  );
}

/** In the recipe view: a grid of metres, an arrow at the building's front, and the outlines of hidden parts. */
export default function RecipeGuides({ built }: { built: BuiltCell }): ReactNode {
  return useView(({ subject }) => subject?.kind === "recipe") && <Guides built={built} />;
}
