import { type ReactNode, useMemo } from "react";
import { mix, planDistance, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useDocument } from "../../editor/state/document.ts";
import { streetOutline } from "../../editor/tools/planPoints.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { Strokes } from "../../viewport/Strokes.tsx";

/** Metres between the points of a kerb, and over the floor. */
const [STEP, LIFT] = [1.5, 0.08];

const draped = (line: readonly Vec3[], ground: Ground, step: number): Vec3[] =>
  line.flatMap((point, i) => {
    const from = line[i - 1] ?? point;
    const steps = Math.max(1, Math.ceil(planDistance(from, point) / step));
    return Array.from({ length: steps }, (_, k): Vec3 => {
      const [x, , z] = mix(from, point, (k + 1) / steps);
      return [x, ground(x, z) + LIFT, z];
    });
  });

/** A level has paving of its own, so its streets are only outlined. */
export default function LevelStreets({ built: { cell, layout } }: { built: BuiltCell }): ReactNode {
  const isWalking = useRoaming(({ gait }) => gait === "walk");
  // Each point is a search of the level, so a drag makes do with fewer.
  const step = useDocument(({ history }) => (history.mark ? 8 * STEP : STEP));
  const { ground } = layout;
  const lines = useMemo(
    () => (ground.level ? cell.streets.map((street) => draped(streetOutline(street, ground), ground, step)) : []),
    [cell.streets, ground, step],
  );
  return (
    lines.length > 0 && !isWalking && <Strokes lines={lines} color="#ffe9a8" width={1.5} opacity={0.75} onTop={false} />
  );
}
