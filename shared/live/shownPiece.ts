import {
  type Catenary,
  curveLength,
  pointAt,
  reversedCurve,
  samplePoints,
  segmentsFor,
  shareAtLength,
} from "../geometry/catenary.ts";
import { distance, mix, planDistance, polylineLength, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import type { LiveShape } from "./cable.ts";
import { type LaidPiece, type LiveCable, type Role, type Room, reversedRoom } from "./cable.ts";
import { arch, DOWN_AFTER, fallingPoint, hangingWeight, landingAge } from "./motion.ts";

/** A piece as it is drawn and asked about. */
export interface ShownPiece {
  role: Exclude<Role, "bracket">;
  /** Its cable's curve, turned so that it starts where the piece does. */
  curve: Catenary;
  /** Where it rests. Empty for one that hangs on its curve. */
  points: Vec3[];
  length: number;
  room: Room;
  /** The play time of the cut from which it falls. */
  cutAt?: number;
  ties?: LiveShape["ties"];
}

const TOLERANCE = 0.005;
const FALLING_STEP = 0.4;

export const hangingPiece = ({ room }: LiveCable, curve: Catenary): ShownPiece => ({
  role: "hang",
  curve,
  points: [],
  length: curveLength(curve),
  room,
});

export function laidPiece({ room }: LiveCable, curve: Catenary, piece: LaidPiece, cutAt?: number): ShownPiece {
  const { a, b } = curve;
  const isTurned = distance(piece.points[0], b) < distance(piece.points[0], a);
  return {
    ...piece,
    curve: isTurned ? reversedCurve(curve) : curve,
    length: polylineLength(piece.points),
    room: isTurned ? [reversedRoom(room[0]), reversedRoom(room[1])] : room,
    cutAt,
  };
}

export function pointAlong(points: readonly Vec3[], along: number): Vec3 {
  let left = along;
  for (let i = 1; i < points.length; i++) {
    const step = distance(points[i - 1], points[i]);
    if (left < step) return mix(points[i - 1], points[i], Math.max(0, left) / step);
    left -= step;
  }
  return points[points.length - 1];
}

const onCurve = (curve: Catenary, along: number): Vec3 => pointAt(curve, Math.min(1, shareAtLength(curve, along)));

/** A clock that was set back to before a cut finds the cable already down. */
function ageOf({ cutAt }: ShownPiece, time: number): number {
  return cutAt === undefined || time < cutAt ? DOWN_AFTER : time - cutAt;
}

/** Where it is so many metres from its start, without sway. */
export function pointOf(piece: ShownPiece, along: number, time: number): Vec3 {
  if (piece.role === "hang") return onCurve(piece.curve, along);
  const [rest, age] = [pointAlong(piece.points, along), ageOf(piece, time)];
  if (age >= DOWN_AFTER) return rest;
  // A stretch that falls with its knot may come down longer or shorter than it hung.
  const hung = piece.role === "lie" ? (along * curveLength(piece.curve)) / piece.length : along;
  return fallingPoint(onCurve(piece.curve, hung), rest, age);
}

export function pointsOf(piece: ShownPiece, time: number): Vec3[] {
  if (piece.role === "hang") return samplePoints(piece.curve, segmentsFor(piece.curve, TOLERANCE));
  if (ageOf(piece, time) >= DOWN_AFTER) return piece.points;
  const steps = Math.max(4, Math.ceil(piece.length / FALLING_STEP));
  return times(steps + 1, (i) => pointOf(piece, (piece.length * i) / steps, time));
}

/** The seconds after its cut at which its end is down. */
export const landsAfter = ({ curve, points, length }: ShownPiece): number =>
  landingAge(onCurve(curve, length), points[points.length - 1]);

/** Whether its end hangs in the air. */
export function hangsFree({ points }: ShownPiece): boolean {
  const [before, end] = points.slice(-2);
  return before[1] - end[1] > planDistance(before, end);
}

/** How much of its cable's sway it has at a point of it. */
export function swayWeight(piece: ShownPiece, along: number, at: Vec3): number {
  const { role, length, points } = piece;
  if (role === "hang") return hangingWeight(along, length);
  if (role === "lie" || role === "hug") return 0;
  if (hangsFree(piece)) return (0.4 * along) / length;
  const [top, bottom] = [points[0][1], points[points.length - 1][1]];
  return top - bottom > 1 ? 0.6 * arch((at[1] - bottom) / (top - bottom)) : 0;
}
