import { type Catenary, curveLength, reversedCurve } from "../geometry/catenary.ts";
import { clamp, distance, polylineLength, type Vec3 } from "../geometry/vector.ts";
import type { LaidPiece, LiveShape } from "./cable.ts";
import { restingPoints } from "./resting.ts";
import { pointAlong } from "./shownPiece.ts";

/** Metres. No half is shorter, so that there is always something to see at each fixing. */
const LEAST_HALF = 0.25;
/** Metres between the halves of a cable that was cut where it lay. */
const GAP = 0.15;

const lengthsOf = (whole: number, along: number): [number, number] => {
  const first = clamp(whole * along, Math.min(LEAST_HALF, whole / 2), Math.max(whole - LEAST_HALF, whole / 2));
  return [first, whole - first];
};

/** The longer half comes first, and is the live one. */
function asPieces(halves: Vec3[][], lengths: number[]): LaidPiece[] {
  const [tail, stub] = lengths[0] >= lengths[1] ? halves : halves.toReversed();
  return [
    { role: "tail", points: tail },
    { role: "stub", points: stub },
  ];
}

function startOf(points: readonly Vec3[], length: number): Vec3[] {
  let walked = 0;
  const kept = points.filter((point, i) => {
    if (i > 0) walked += distance(points[i - 1], point);
    return i === 0 || walked < length - 1e-6;
  });
  return [...kept, pointAlong(points, length)];
}

/** What is left of a cable once it has been cut, `along` its length, and has come to rest. */
export function cutPieces(
  { form, curve, pieces }: LiveShape,
  along: number,
  lift: number,
  heightBeneath: (point: Vec3) => number,
): LaidPiece[] {
  if (form === "parted") return pieces;
  if (form === "whole" && pieces.length > 0) {
    const points = pieces.flatMap((piece) => piece.points);
    const lengths = lengthsOf(polylineLength(points), along);
    const shorten = (line: Vec3[], i: number): Vec3[] => startOf(line, Math.max(lengths[i] / 2, lengths[i] - GAP / 2));
    return asPieces([points, points.toReversed()].map(shorten), lengths);
  }
  const lengths = lengthsOf(curveLength(curve), along);
  const rest = (from: Catenary, i: number): Vec3[] => restingPoints(from, lengths[i], lift, heightBeneath);
  return asPieces([curve, reversedCurve(curve)].map(rest), lengths);
}
