import { type Catenary, heightAt } from "../geometry/catenary.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import { clipToFootprint, polylineEnters, type Solid, TOUCH } from "../geometry/solid.ts";
import { lerp, mix, type Vec3 } from "../geometry/vector.ts";
import { type Ground, groundAlong, groundBends } from "../layout/ground.ts";
import type { Layout } from "../layout/layout.ts";
import { floorUnder, GROUND_TOLERANCE, type Tread } from "./floor.ts";

/** The most that a loose cable strays to the side of where it ran. */
export const MOST_STRAY = 0.6;
/** A cable slides off anything narrower, such as a pole's arm. */
const PERCH_WIDTH = 0.45;

/**
 * What a cable meets when it comes down. The whole curve was clear, so the space between it and the tops of
 * `beneath` is free: a shape that stays in that space is always safe, and prettier ones are tried first.
 */
export interface Surroundings {
  curve: Catenary;
  ground: Ground;
  nearby: Solid[];
  beneath: Solid[];
}

export function surroundingsOf(curve: Catenary, layout: Layout): Surroundings {
  const nearby = layout.boxes.near(boundsOfLine(curve.a, curve.b), MOST_STRAY).filter(({ coarse }) => !coarse);
  const beneath: Solid[] = [];
  for (const solid of nearby) {
    const over = clipToFootprint(solid, curve.a, curve.b);
    if (over && heightAt(curve, (over[0] + over[1]) / 2) > solid.at[1] + TOUCH) beneath.push(solid);
  }
  return { curve, ground: layout.ground, nearby, beneath };
}

const isPerch = ({ size }: Solid): boolean => Math.min(size[0], size[2]) < PERCH_WIDTH;

/** Two sets of supports: first without narrow things in the air, which a falling cable slips past, and then all. */
export function supportsToTry({ beneath, ground }: Surroundings): Solid[][] {
  return [beneath.filter((solid) => !isPerch(solid) || solid.at[1] < ground(solid.at[0], solid.at[2]) + 1), beneath];
}

export const straightFloor = ({ curve, ground }: Surroundings, supports: readonly Solid[]): Tread[] =>
  floorUnder([curve.a, curve.b], supports, ground);

/** The plan path of the first `length` metres, pushed to the left by `stray(metres along)`. */
export function strayingPath(
  { a, b, span }: Catenary,
  stations: readonly number[],
  stray: (along: number) => number,
): Vec3[] {
  const [leftX, leftZ] = [(b[2] - a[2]) / span, (a[0] - b[0]) / span];
  const path: Vec3[] = [];
  for (const along of stations) {
    const { 0: x, 2: z } = mix(a, b, along / span);
    const aside = stray(along);
    path.push([x + leftX * aside, 0, z + leftZ * aside]);
  }
  return path;
}

function goesUnder(ground: Ground, points: readonly Vec3[]): boolean {
  // Over flat ground it is enough to check the shape's own points.
  if (!ground.terrain) return points.some(({ 0: x, 1: y, 2: z }) => y < ground(x, z));
  return points.slice(1).some((b, i) => {
    const a = points[i];
    const isUnder = (t: number): boolean => lerp(a[1], b[1], t) < groundAlong(ground, a, b, t) + GROUND_TOLERANCE;
    return groundBends(ground, a, b, GROUND_TOLERANCE).some(isUnder);
  });
}

/** Whether a shape enters no box and stays above the ground. */
export const isClear = ({ nearby, ground }: Surroundings, points: readonly Vec3[]): boolean =>
  points.length > 1 && !polylineEnters(nearby, points) && !goesUnder(ground, points);
