import { directionToWorld, makeFrame, toLocal, yawAlong } from "../geometry/frame.ts";
import type { Solid } from "../geometry/solid.ts";
import { add, planDistance, scale, type Vec3 } from "../geometry/vector.ts";
import { bulkOf, cornersOf, isTaken, PLACEHOLDER, plotAt, takenPlots } from "../layout/plots.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { locateIn } from "../things/locate.ts";
import { detached, kindOf, LISTS, listIn, pointsOf } from "../things/things.ts";
import { findById } from "../util/ids.ts";
import type { Clip } from "./clip.ts";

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

/** Buildings step along their own row, streets sideways, areas by their width, and anything else by a metre. */
function stepOf(clip: Clip): Vec3 {
  const [building] = clip.buildings;
  const [a, b] = clip.streets[0]?.points ?? [];
  const hasArea = LISTS.some((list) => kindOf(list).isArea && clip[list].length > 0);
  if (!building && !a && !hasArea) return [1, 0, 0];
  const frame = makeFrame([0, 0, 0], building?.yaw ?? (a ? yawAlong(b[0] - a[0], b[1] - a[1]) - 90 : 0));
  const along = [...plotsOf(clip, [0, 0, 0]).flatMap(cornersOf), ...pointsOf(clip)].map((p) => toLocal(frame, p)[0]);
  const span = along.reduce((p, q) => Math.max(p, q)) - along.reduce((p, q) => Math.min(p, q));
  return directionToWorld(frame, [Math.ceil(span + (a && !building ? STREET_GAP : 0)), 0, 0]);
}

/** How far a clip must go to lie on nothing that the cell already has: not at all, if its own place is free. */
export function freeShift(clip: Clip, { cell, layout }: BuiltCell): Vec3 {
  const step = stepOf(clip);
  const standing = detached(cell, () => true, locateIn({ ...cell, buildings: [] }, [], layout.buildings));
  const pairs = LISTS.filter((list) => list !== "buildings").flatMap((list) => {
    const { points } = kindOf(list);
    const taken = listIn(standing, list).map(points);
    const copies = listIn(clip, list).map(points);
    return copies.filter((copy) => copy.length > 0).map((copy) => ({ copy, taken }));
  });
  function isFree(shift: Vec3): boolean {
    const liesOn = (copy: Vec3[], other: Vec3[]): boolean =>
      copy.length === other.length && copy.every((point, i) => planDistance(add(point, shift), other[i]) < 0.01);
    return (
      !plotsOf(clip, shift).some((plot) => isTaken(takenPlots(layout), plot)) &&
      !pairs.some(({ copy, taken }) => taken.some((other) => liesOn(copy, other)))
    );
  }
  for (let steps = 0; steps < MOST_STEPS; steps++) if (isFree(scale(step, steps))) return scale(step, steps);
  return step;
}
