import type { Style } from "../format/style.ts";
import { addScaled, cross, distance, dot, length2, normalize, scale, type Vec3 } from "../geometry/vector.ts";
import type { Mount } from "./cableArt.ts";
import type { Dressing } from "./dressing.ts";
import { type HungModel, modelsOn } from "./hungModels.ts";
import { directionAlong, lengthOf, stationAlong } from "./stations.ts";
import type { Station } from "./tube.ts";

type Pose = Pick<Mount, "up" | "front" | "room" | "rests">;

const UP: Vec3 = [0, 1, 0];
/** Metres. No more room than this is looked for. */
const AMPLE = 3;
/** Metres at the end of a tail that stay bare, where it sparks. */
const BARE_TIP = 0.4;
/** A cable that climbs more than this is too steep for a model to hang straight down from. */
const STEEP = 0.7;
/** Degrees from straight down that a model may lean on a fallen cable, best first. From 90 it lies on something. */
const LEANS = [0, 35, 62, 90, 105, 125];

/** The part of a vector that is at right angles to an axis. */
const across = (way: Vec3, axis: Vec3, fallback: Vec3): Vec3 =>
  normalize(addScaled(way, axis, -dot(way, axis)), fallback);

/** Metres from its hook down to its foot. */
const dropOf = ({ size, hook }: HungModel): number => size * (hook?.[1] ?? 1);

function hanging(hung: HungModel, at: Vec3, { space, side }: Dressing): Pose {
  const pose = { up: UP, front: side, room: AMPLE, rests: false };
  if (hung.byHand) return pose;
  const axis = [0, 0.5, 1].map((share) => addScaled(at, UP, share * hung.size - dropOf(hung)));
  pose.room = space.blocks(axis) ? 0 : Math.min(...axis.map((point) => space.around(point, AMPLE)));
  return pose;
}

function fallen(hung: HungModel, at: Vec3, forward: Vec3, { space, side }: Dressing): Pose | undefined {
  const isSteep = Math.abs(forward[1]) > STEEP;
  const aside = isSteep ? side : normalize(cross(forward, UP), side);
  const poseAt = (lean: number, hand: number): Pose => {
    const angle = (lean * Math.PI) / 180;
    const up = addScaled(scale(UP, Math.cos(angle)), aside, -hand * Math.sin(angle));
    const front = lean === 0 ? aside : across(UP, up, aside);
    return { up, front, room: AMPLE, rests: lean >= 90 };
  };
  for (const lean of isSteep ? LEANS.slice(1) : LEANS) {
    for (const hand of [hung.hand, -hung.hand]) {
      const pose = poseAt(lean, hand);
      // A leaning model reaches lower than its axis does.
      const foot = addScaled(at, pose.up, -(pose.rests ? hung.size : 1.25 * Math.max(dropOf(hung), hung.size / 2)));
      if (foot[1] >= space.ground(foot[0], foot[2]) && !space.blocks([at, foot])) return pose;
    }
  }
  return hung.byHand ? poseAt(90, hung.hand) : undefined;
}

/** Metres along a piece at which a model is. Undefined if it went with the length of cable that was lost. */
function metresAlong(line: Station[], hung: HungModel, { cable, role }: Dressing): number | undefined {
  const length = lengthOf(line);
  if (role === "stub") return undefined;
  if (role !== "tail") return hung.along * length;
  const { from, to } = cable;
  const startsAtFrom = distance(line[0].at, from.at) <= distance(line[0].at, to.at);
  const metres = (startsAtFrom ? hung.along : 1 - hung.along) * distance(from.at, to.at);
  const most = Math.max(length - BARE_TIP, length / 2);
  // What was hung by hand slides along the tail, and is never lost.
  if (metres > most) return hung.byHand ? most - (most / 4) * (1 - metres / distance(from.at, to.at)) : undefined;
  return metres;
}

/** Finds the places of the models on one piece of a cable, or on one of its equal parts. */
export function addMounts(line: Station[], dressing: Dressing, part: number, parts: number): void {
  const { art, cable, style, role, mesh } = dressing;
  for (const hung of modelsOn(cable, style)) {
    if (Math.min(parts - 1, Math.floor(hung.along * parts)) !== part) continue;
    const metres = metresAlong(line, { ...hung, along: hung.along * parts - part }, dressing);
    if (metres === undefined) continue;
    const { at, radius, sway, jerk } = stationAlong(line, metres);
    const pose =
      role === "hang" ? hanging(hung, at, dressing) : fallen(hung, at, directionAlong(line, metres), dressing);
    if (!pose) continue;
    const { model, hook, turn, along, size } = hung;
    const motion = { phase: mesh.phase, sway: sway * style.sway, jerk };
    const held = pose.rests ? addScaled(at, UP, -radius) : at;
    art.mounts.push({
      model,
      hook,
      turn,
      cable: cable.id,
      along,
      at: held,
      size,
      ...pose,
      lit: role !== "lie",
      ...motion,
    });
  }
}

export const BACK: Vec3 = [0.5, 0.5, 0];
const BASE: Vec3 = [0.5, 0, 0.5];
const STILL = { along: 0, room: AMPLE, rests: false, lit: true, phase: 0, sway: 0, jerk: 0 };

/** A bracket stands upright, with its back on a wall or its base on top of an arm. `out` leads away from `root`. */
export function bracketMount({ bracket }: Style, root: Vec3, out: Vec3): Mount[] {
  if (bracket?.kind !== "model" || bracket.model === undefined) return [];
  const { model, hook = BACK, turn, size } = bracket;
  const level = length2(out[0], out[2]);
  const front: Vec3 = level > 0.01 ? [out[0] / level, 0, out[2] / level] : [0, 0, 1];
  const isOnTop = Math.abs(out[1]) > STEEP;
  const up = isOnTop && out[1] < 0 ? scale(UP, -1) : UP;
  return [{ model, hook: isOnTop ? BASE : hook, turn, at: root, up, front, size, ...STILL }];
}
