// Finds a way along surfaces by walking round their outline in a plane through both ends. Several planes are walked
// at once, both ways, and the walker that could still arrive soonest always moves next. So the cost goes by the length
// of the way, and not by the size of the level.

import type { Vec3 } from "../geometry/vector.ts";
import { addScaled, cross, direction, distance, dot, length2, normalize, scale } from "../geometry/vector.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";

/** Degrees from upright. Level and upright ways look planned, so they come first and win unless another is much shorter. */
const TILTS = [0, 90, 45, 135, 22, 68, 112, 158];
const ASKEW_COST = 1.06;
/** Over 1, so that among equal walkers the leader keeps going. */
const EAGERNESS = 1.02;
/** A step, as a share of the gap. Under 2, so that no step can pass through a surface. */
const STRIDE = 1.6;
const SWEEP = Math.PI / 8;
const MOST_STEPS = 40_000;
/** A plane that meets the first surface at less than this sine slides along it. */
const GRAZING = 0.3;

/** Between two walls, a metre of floor or ceiling counts as this much more, so that a way keeps to the walls. */
const FLOOR_TOLL = 0.7;
/** Metres. It bounds the search where a floor must be crossed. */
const MOST_TOLL = 8;

const isWall = (normal: Vec3): boolean => Math.abs(normal[1]) < 0.5;

/** Metres. No way is longer than this. */
export const longestHug = (a: Vec3, b: Vec3): number => 3 * distance(a, b) + 14;

interface Walker {
  /** With the chord, this spans its plane. */
  across: Vec3;
  /** Radians from the chord. Adding `hand` turns away from the surface. */
  heading: number;
  hand: number;
  cost: number;
  /** Metres that its way counts for beyond its length. */
  toll: number;
  path: Vec3[];
}

function walkersFrom(start: Vec3, normal: Vec3, chord: Vec3): Walker[] {
  const level = normalize(cross(chord, [0, 1, 0]), [1, 0, 0]);
  const up = cross(level, chord);
  return TILTS.flatMap((tilt) => {
    const angle = (tilt * Math.PI) / 180;
    const across = addScaled(scale(up, Math.cos(angle)), level, Math.sin(angle));
    const [x, y] = [dot(normal, chord), dot(normal, across)];
    if (length2(x, y) < GRAZING) return [];
    const cost = tilt % 90 === 0 ? 1 : ASKEW_COST;
    return [1, -1].map(
      (hand): Walker => ({
        across,
        hand,
        heading: Math.atan2(y, x) - (hand * Math.PI) / 2,
        cost,
        toll: 0,
        path: [start],
      }),
    );
  });
}

/** Points from `start` to `end`, both `gap` metres off a surface, that keep that far from the surfaces between. */
export function walkSurfaces(obstacles: Obstacles<unknown>, start: Vec3, end: Vec3, gap: number): Vec3[] | undefined {
  const step = STRIDE * gap;
  const chord = direction(start, end);
  const normalAt = (point: Vec3): Vec3 => obstacles.nearest(point, 2 * gap)?.normal ?? [0, 1, 0];
  const keepsToWalls = isWall(normalAt(start)) && isWall(normalAt(end));

  function advance(walker: Walker): boolean {
    const { across, hand, path } = walker;
    const here = path[path.length - 1];
    const toward = (heading: number): Vec3 =>
      addScaled(addScaled(here, chord, step * Math.cos(heading)), across, step * Math.sin(heading));
    let isOffWall = false;
    function spare(heading: number): number {
      const hit = obstacles.nearest(toward(heading), 2 * gap);
      if (hit) isOffWall = !isWall(hit.normal);
      return (hit?.distance ?? 2 * gap) - gap;
    }
    let [near, nearSpare] = [walker.heading, spare(walker.heading)];
    if (Math.abs(nearSpare) > 0.02 * gap) {
      const turn = (nearSpare < 0 ? hand : -hand) * SWEEP;
      let [far, farSpare] = [near + turn, spare(near + turn)];
      while (farSpare < 0 === nearSpare < 0) {
        if (Math.abs(far - walker.heading) > Math.PI * 1.1) return false;
        [near, nearSpare, far, farSpare] = [far, farSpare, far + turn, spare(far + turn)];
      }
      for (let i = 0; i < 5; i++) {
        const middle = (near + far) / 2;
        if (spare(middle) < 0 === nearSpare < 0) near = middle;
        else far = middle;
      }
      walker.heading = (near + far) / 2;
    }
    path.push(toward(walker.heading));
    if (keepsToWalls && isOffWall) walker.toll = Math.min(MOST_TOLL, walker.toll + FLOOR_TOLL * step);
    const isBack = path.length > 6 && distance(path[path.length - 1], start) < 0.7 * step;
    return !isBack && path.length * step < longestHug(start, end);
  }

  const promise = ({ path, cost, toll }: Walker): number =>
    cost * (path.length * step + toll + EAGERNESS * distance(path[path.length - 1], end));
  let walkers = walkersFrom(start, normalAt(start), chord);
  for (let steps = 0; steps < MOST_STEPS && walkers.length > 0; steps++) {
    const best = walkers.reduce((p, q) => (promise(q) < promise(p) - 1e-6 ? q : p));
    const here = best.path[best.path.length - 1];
    if (distance(here, end) < step && !obstacles.cast(here, end)) return [...best.path, end];
    if (!advance(best)) walkers = walkers.filter((walker) => walker !== best);
  }
  return undefined;
}
