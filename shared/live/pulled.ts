// How a stretch that is tied to a cut cable goes with its knots. The addon's live/pulled.gd does the same.
import { lengthsAlong, subdivided } from "../geometry/polyline.ts";
import { addScaled, distance, magnitude, mix, polylineLength, subtract, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import { arch } from "./motion.ts";
import type { ShownPiece } from "./shownPiece.ts";

/** Where each end of a cable has gone. One that is still in its place has nothing. */
export type Places = [Vec3 | undefined, Vec3 | undefined];
/** The lowest that the cable can lie under a point. */
type Floor = (point: Vec3) => number;

/** Metres between the points of a line that is pulled. */
export const PULLED_STEP = 0.375;

/** It keeps its length, unless its ends are now further apart than that. */
function rehung({ curve, length }: ShownPiece, [from = curve.a, to = curve.b]: Places, floorAt: Floor): Vec3[] {
  const chord = distance(from, to);
  const depth = 0.433 * Math.sqrt(Math.max(length * length - chord * chord, 0));
  const steps = Math.max(2, Math.ceil(Math.max(length, chord) / PULLED_STEP));
  return times(steps + 1, (i): Vec3 => {
    const [x, y, z] = mix(from, to, i / steps);
    const floor = floorAt([x, Math.max(y, mix(curve.a, curve.b, i / steps)[1]), z]);
    return [x, i % steps === 0 ? y : Math.max(y - depth * arch(i / steps), floor), z];
  });
}

/** A tail or a stub goes whole. Of a line that is laid, only twice as much as its end has moved is disturbed. */
function dragged({ role, points }: ShownPiece, [from, to]: Places, floorAt: Floor): Vec3[] {
  const isLoose = role === "tail" || role === "stub";
  const line = subdivided(points, PULLED_STEP);
  const [walked, last] = [lengthsAlong(line), line.length - 1];
  const first = subtract(from ?? line[0], line[0]);
  const second = subtract((isLoose ? undefined : to) ?? line[last], line[last]);
  const weight = (move: Vec3, metres: number): number =>
    isLoose ? 1 : Math.max(0, 1 - metres / Math.max(1e-6, Math.min(walked[last], 2 * magnitude(move))));
  return line.map((old, i): Vec3 => {
    const moved = addScaled(old, first, weight(first, walked[i]));
    const [x, y, z] = addScaled(moved, second, weight(second, walked[last] - walked[i]));
    const isHeld = i === 0 || (i === last && !isLoose);
    return [x, isHeld ? y : Math.max(y, Math.min(old[1], floorAt([x, Math.max(y, old[1]), z]))), z];
  });
}

/** `places` are in the piece's own order. One that hung falls with the cut at `cutAt`, and any other moves at once. */
export function pulled(piece: ShownPiece, places: Places, cutAt: number | undefined, floorAt: Floor): ShownPiece {
  const hung = piece.role === "hang";
  const points = (hung ? rehung : dragged)(piece, places, floorAt);
  const fall = hung ? { role: "lie" as const, cutAt, ties: undefined } : { cutAt: undefined };
  return { ...piece, ...fall, points, length: polylineLength(points) };
}
