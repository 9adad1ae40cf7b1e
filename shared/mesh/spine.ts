import type { Style } from "../format/style.ts";
import { type Catenary, samplePoints, segmentsFor } from "../geometry/catenary.ts";
import { clamp, distance, type Vec3 } from "../geometry/vector.ts";
import type { Piece } from "../shapes/shapeCable.ts";
import { STILL } from "./meshBuilder.ts";
import { lengthOf, simplified } from "./stations.ts";
import { type Station, stationAt } from "./tube.ts";

/** The metres at the end of a tail that jerk with its bursts. */
const JERKING = 2.5;
/** A cable shorter than this sways less. */
const FULL_SWAY_LENGTH = 8;

/** Whatever a style's tolerance, a whole cable is within 3 cm of the curve that was checked. */
const MOST_HANGING_TOLERANCE = 0.029;

const arch = (share: number): number => clamp(4 * share * (1 - share), 0, 1);

/** A hanging piece's own points are finer than a mesh can afford, and thinning them would make its steps uneven. */
const hangingPoints = (curve: Catenary, tolerance: number): Vec3[] =>
  samplePoints(curve, segmentsFor(curve, Math.min(tolerance, MOST_HANGING_TOLERANCE)));

/** Makes stations that have their distance along the line, but no motion yet. */
function stationsOn(points: readonly Vec3[], radius: number): Station[] {
  const line = [stationAt(points[0], radius, STILL)];
  for (let i = 1; i < points.length; i++) {
    const station = stationAt(points[i], radius, STILL);
    station.along = line[i - 1].along + distance(points[i - 1], points[i]);
    line.push(station);
  }
  return line;
}

/** A tail is held at the top and rests at the bottom. */
function moveAsTail(line: readonly Station[], length: number): void {
  const top = line[0].at[1];
  const bottom = line[line.length - 1].at[1];
  const jerking = Math.min(JERKING, length);
  for (const station of line) {
    if (top - bottom > 1) station.sway = 0.6 * arch((station.at[1] - bottom) / (top - bottom));
    station.jerk = clamp(1 - (length - station.along) / jerking, 0, 1) ** 2;
  }
}

/** A piece's centre line, with how each point of it moves. */
export function spineOf(piece: Piece, curve: Catenary, { radius, tolerance }: Style): Station[] {
  const { role } = piece;
  const line = stationsOn(role === "hang" ? hangingPoints(curve, tolerance) : piece.points, radius);
  const length = lengthOf(line) || 1;
  if (role === "hang") {
    const most = Math.min(1, length / FULL_SWAY_LENGTH);
    for (const station of line) station.sway = arch(station.along / length) * most;
    return line;
  }
  // Its corners are close to what it goes round, so none may be cut.
  if (role === "hug") return line;
  if (role === "stub") for (const station of line) station.sway = (0.4 * station.along) / length;
  if (role === "tail") moveAsTail(line, length);
  return simplified(line, tolerance);
}
