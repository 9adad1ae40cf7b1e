import type { Style } from "../format/style.ts";
import { type Catenary, samplePoints, segmentsFor } from "../geometry/catenary.ts";
import { clamp, distance, polylineLength } from "../geometry/vector.ts";
import type { Piece } from "../shapes/shapeCable.ts";
import { simplified } from "./stations.ts";
import type { Station } from "./tube.ts";

/** The metres at the end of a tail that jerk with its bursts. */
const JERKING = 2.5;
/** A cable shorter than this sways less. */
const FULL_SWAY_LENGTH = 8;

const arch = (share: number): number => clamp(4 * share * (1 - share), 0, 1);

/** A piece's centre line, with how each point of it moves. */
export function spineOf({ role, points: given }: Piece, curve: Catenary, { radius, tolerance }: Style): Station[] {
  const points = role === "hang" ? samplePoints(curve, segmentsFor(curve, tolerance)) : given;
  const length = polylineLength(points) || 1;
  const [top, bottom] = [points[0][1], points[points.length - 1][1]];
  const jerking = Math.min(JERKING, length);
  let along = 0;
  const line = points.map((at, i) => {
    if (i > 0) along += distance(points[i - 1], at);
    let [sway, jerk] = [0, 0];
    if (role === "hang") sway = arch(along / length) * Math.min(1, length / FULL_SWAY_LENGTH);
    if (role === "stub") sway = (0.4 * along) / length;
    if (role === "tail") {
      // It is held at the top and rests at the bottom.
      sway = top - bottom > 1 ? 0.6 * arch((at[1] - bottom) / (top - bottom)) : 0;
      jerk = clamp(1 - (length - along) / jerking, 0, 1) ** 2;
    }
    return { at, radius, along, sway, jerk, color: undefined };
  });
  return role === "hang" ? line : simplified(line, tolerance);
}
