import type { Hanger } from "../format/style.ts";
import { combine, roll } from "../geometry/hash.ts";
import { addScaled, dot, normalize, scale, type Vec3 } from "../geometry/vector.ts";
import { KIND, SPRITE } from "../shader/layout.ts";
import { type Dressing, TRAIT } from "./dressing.ts";
import { HANGER_SHAPES, type Hook } from "./hangerShapes.ts";
import { spotsIn } from "./spacing.ts";
import { directionAlong, lengthOf, stationAlong } from "./stations.ts";
import { type Station, stationAt } from "./tube.ts";

/** The most hangers of one kind on one cable. A longer cable spreads them further apart. */
const MOST_HANGERS = 64;
/** Metres that are left bare at each end. */
const MARGIN = 0.35;
/** No shape reaches further from its cable than this many times its size. */
const REACH = 1.4;
const HALO = 1.9;

type BuiltIn = Hanger & { kind: keyof typeof HANGER_SHAPES };
/** A model is not meshed: see mounts.ts. */
const isBuiltIn = (hanger: Hanger): hanger is BuiltIn => hanger.kind !== "model";

const DOWN: Vec3 = [0, -1, 0];
const ONLY_DOWN = [DOWN];

/** The ways that it might hang from a piece that has come down, best first. On the ground it lies beside its cable. */
function dropsFor({ at }: Station, forward: Vec3, size: number, own: number, { role, space, side }: Dressing): Vec3[] {
  const hand = roll(own, 7) < 0.5 ? 1 : -1;
  const aside = (by: number, rise: number): Vec3 => {
    const way = addScaled([0, rise, 0], side, by);
    return normalize(addScaled(way, forward, -dot(way, forward)), scale(side, by));
  };
  const resting = [aside(hand, 0.25), aside(-hand, 0.25)];
  if (role === "lie" || at[1] - space.ground(at[0], at[2]) < REACH * size) return resting;
  return [Math.abs(forward[1]) < 0.7 ? DOWN : normalize(addScaled([0, -0.8, 0], side, hand)), ...resting];
}

/** Adds a hanger to the mesh, and removes it again if it enters a box. */
function tryHanger(hanger: BuiltIn, hook: Hook, color: Vec3, dressing: Dressing): boolean {
  const { mesh, sprites, space, role } = dressing;
  const { station, size } = hook;
  const glows = hanger.glows && role !== "lie";
  const mark = mesh.mark();
  mesh.kind = glows ? KIND.glowing : KIND.hanger;
  mesh.color = color;
  mesh.motion = station;
  const centre = HANGER_SHAPES[hanger.kind](mesh, hook, dressing);
  const reach = REACH * size + 3 * station.radius;
  if (space.around(station.at, reach) < reach && space.blocks(mesh.pointsSince(mark))) {
    mesh.returnTo(mark);
    return false;
  }
  if (glows && centre) {
    const halo = stationAt(centre, HALO * size, station);
    sprites.push({ index: SPRITE.halo, phase: mesh.phase, station: halo, color });
  }
  return true;
}

export function addHangers(line: Station[], dressing: Dressing): void {
  const { style, role, hash } = dressing;
  const length = lengthOf(line) - 2 * MARGIN;
  style.hangers.forEach((hanger, index) => {
    const row = combine(hash, TRAIT.hangers + index);
    if (!isBuiltIn(hanger) || roll(row, 0) >= hanger.share) return;
    const colors = dressing.colors.hangers[index];
    const first = Math.floor(roll(row, 1) * colors.length);
    const count = Math.min(MOST_HANGERS, Math.floor(length / hanger.every + roll(row, 2)));
    for (const [i, { share, size, own }] of spotsIn(row, count, hanger).entries()) {
      const along = MARGIN + length * share;
      const station = stationAlong(line, along);
      station.color = dressing.colors.cable;
      const forward = directionAlong(line, along);
      const color = colors[(first + i) % colors.length];
      for (const drop of role === "hang" ? ONLY_DOWN : dropsFor(station, forward, size, own, dressing)) {
        if (tryHanger(hanger, { line, station, forward, drop, size, hash: own }, color, dressing)) break;
      }
    }
  });
}
