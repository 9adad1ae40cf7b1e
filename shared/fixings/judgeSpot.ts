import { addScaled, dot, type Vec3 } from "../geometry/vector.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { UPRIGHT } from "./wallSpots.ts";

/** Why a place takes no bracket. All but the first two hold for the places beneath it too. */
export type Refusal = "cramped" | "narrow" | "covered" | "low" | "noFloor" | "inRoom";

/** Metres in front of a wall: what must be free, and where the sky and the floor are looked for. */
const [ROOM, OUT, BEYOND_EAVES] = [1.4, 1.1, 2.2];
const SKY = 30;
/** Metres aside and up of the rays that tell a wall from a trunk, a chimney or a rock. The first must meet it. */
const PATCH = [
  { aside: 0, up: 0.17 },
  { aside: -0.45, up: -0.05 },
  { aside: 0.45, up: -0.05 },
  { aside: -0.35, up: -0.55 },
  { aside: 0.35, up: -0.55 },
  { aside: 0, up: -0.9 },
];
const MOST_MISSES = 1;
/** Metres in front of and behind the place within which they must meet it. */
const RELIEF = 0.35;
/** Metres. A thinner wall with the sky behind it stands free. */
const THIN_WALL = 0.9;
const WIDEST_ROOM = 16;
/** Radians from straight out. */
const ROOM_RAYS = [1.5, -1.5, 0.7, -0.7, 0.05];

/** Metres from a wall within which nearly every ray stays. */
export const NEAR = BEYOND_EAVES + 0.1;

export interface Surroundings {
  all: Obstacles<unknown>;
  /** What is within NEAR of the building. */
  near: Obstacles<unknown>;
}

const seesSky = (obstacles: Obstacles<unknown>, p: Vec3): boolean => !obstacles.cast(p, [p[0], p[1] + SKY, p[2]]);

function isBroad(obstacles: Obstacles<unknown>, mount: Vec3, out: Vec3): boolean {
  let hits = 0;
  for (let index = 0; hits < PATCH.length - MOST_MISSES; index++) {
    const { aside, up } = PATCH[index];
    const centre: Vec3 = [mount[0] + out[2] * aside, mount[1] + up, mount[2] - out[0] * aside];
    const hit = obstacles.cast(addScaled(centre, out, RELIEF), addScaled(centre, out, -RELIEF));
    if (hit !== undefined && Math.abs(hit.normal[1]) < UPRIGHT && dot(hit.normal, out) > 0.8) hits++;
    else if (index === 0 || index - hits >= MOST_MISSES) return false;
  }
  return true;
}

/** A house of wall pieces often has no roof. Its thin walls tell it from a courtyard. */
function isInRooflessRoom({ near: obstacles, all }: Surroundings, mount: Vec3, out: Vec3): boolean {
  const behind = addScaled(mount, out, -THIN_WALL);
  if (!seesSky(obstacles, behind) || obstacles.beneath(behind, 2)) return false;
  const front = addScaled(mount, out, OUT);
  return ROOM_RAYS.every((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const way: Vec3 = [out[0] * cos + out[2] * sin, 0, out[2] * cos - out[0] * sin];
    return all.cast(front, addScaled(front, way, WIDEST_ROOM)) !== undefined;
  });
}

/** The drop in front of a place on an outer wall, which must be at least `leastDrop`; else why it is no such place. */
export function judgeSpot(around: Surroundings, mount: Vec3, out: Vec3, leastDrop: number): number | Refusal {
  const obstacles = around.near;
  if (obstacles.cast(addScaled(mount, out, 0.002), addScaled(mount, out, ROOM))) return "cramped";
  const front = addScaled(mount, out, OUT);
  const drop = obstacles.beneath(front)?.distance;
  if (drop !== undefined && drop < leastDrop) return "low";
  if (!seesSky(obstacles, front)) {
    const further = addScaled(mount, out, BEYOND_EAVES);
    if (obstacles.cast(front, further) || !seesSky(obstacles, further)) return "covered";
  }
  if (drop === undefined) return "noFloor";
  if (!isBroad(obstacles, mount, out)) return "narrow";
  return isInRooflessRoom(around, mount, out) ? "inRoom" : drop;
}
