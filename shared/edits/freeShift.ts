import { directionToWorld, makeFrame, toLocal, yawAlong } from "../geometry/frame.ts";
import type { Solid } from "../geometry/solid.ts";
import { add, scale, type Vec3 } from "../geometry/vector.ts";
import { bulkOf, cornersOf, isTaken, PLACEHOLDER, plotAt, takenPlots } from "../layout/plots.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { findById } from "../util/ids.ts";
import type { Clip } from "./clip.ts";
import { pointsOf } from "./motion.ts";

const MOST_STEPS = 200;
const STREET_GAP = 20;

function plotsOf({ buildings, recipes }: Clip, shift: Vec3): Solid[] {
  return buildings.map(({ at, yaw, scale: stretch, recipe: id, parameters }) => {
    const recipe = findById(recipes, id);
    return plotAt(
      { at: add(at, shift), yaw, scale: stretch },
      recipe ? bulkOf(resolveRecipe(recipe, parameters)) : PLACEHOLDER,
    );
  });
}

/** Buildings step along their own row, streets sideways, and wires by a metre. */
function stepOf(clip: Clip): Vec3 {
  const [building] = clip.buildings;
  const [a, b] = clip.streets[0]?.points ?? [];
  if (!building && !a) return [1, 0, 0];
  const frame = makeFrame([0, 0, 0], building ? building.yaw : yawAlong(b[0] - a[0], b[1] - a[1]) - 90);
  const along = [...plotsOf(clip, [0, 0, 0]).flatMap(cornersOf), ...pointsOf(clip)].map((p) => toLocal(frame, p)[0]);
  const span = along.reduce((p, q) => Math.max(p, q)) - along.reduce((p, q) => Math.min(p, q));
  return directionToWorld(frame, [Math.ceil(span + (building ? 0 : STREET_GAP)), 0, 0]);
}

/** How far a clip must go to lie on nothing that the cell already has: not at all, if its own place is free. */
export function freeShift(clip: Clip, { cell, layout, wires }: BuiltCell): Vec3 {
  const step = stepOf(clip);
  function isFree(shift: Vec3): boolean {
    const isShifted = (from: Vec3, to: Vec3 | undefined): boolean =>
      to !== undefined && Math.hypot(from[0] + shift[0] - to[0], from[2] + shift[2] - to[2]) < 0.01;
    const doublesStreet = ({ points }: Clip["streets"][number]): boolean =>
      cell.streets.some((other) =>
        points.every(
          ([x, z], i) => other.points[i] && isShifted([x, 0, z], [other.points[i][0], 0, other.points[i][1]]),
        ),
      );
    const doublesWire = ({ points }: Clip["wires"][number]): boolean =>
      wires.some(({ anchors }) => points.every((point, i) => Array.isArray(point) && isShifted(point, anchors[i])));
    return (
      !plotsOf(clip, shift).some((plot) => isTaken(takenPlots(layout), plot)) &&
      !clip.streets.some(doublesStreet) &&
      !clip.wires.some(doublesWire)
    );
  }
  for (let steps = 0; steps < MOST_STEPS; steps++) if (isFree(scale(step, steps))) return scale(step, steps);
  return step;
}
