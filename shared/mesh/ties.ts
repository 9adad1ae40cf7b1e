import type { Style } from "../format/style.ts";
import { distance } from "../geometry/vector.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import type { Piece, Tie } from "../stringing/cable.ts";
import { STILL } from "./meshBuilder.ts";
import { spineOf } from "./spine.ts";
import { lengthOf, slice } from "./stations.ts";
import type { Station } from "./tube.ts";
import { stationAt } from "./tube.ts";

/** Metres. A draped run is seen from close by, where a style's own tolerance would make corners of its curves. */
const DRAPE_TOLERANCE = 0.005;

/** A line of a cable that sways as one. */
export interface Swaying {
  spine: Station[];
  phase: number;
}

/** Adds a tie's motion at one end of a line, fading to none at the other. */
function follow(line: readonly Station[], tie: Tie, end: Station, { sway }: Style): void {
  const reach = line[line.length - 1].along - line[0].along || 1;
  const weight = sway > 0 ? Math.min(1, tie.sway / sway) : 0;
  for (const station of line) {
    const share = 1 - Math.abs(station.along - end.along) / reach;
    station.sway = Math.min(1, station.sway + weight * share);
    station.jerk = Math.max(station.jerk, tie.jerk * share);
  }
}

/** The two halves of a line, which both come to rest where they meet. */
function halvesOf(spine: Station[]): Station[][] {
  const middle = lengthOf(spine) / 2;
  return [slice(spine, 0, middle), slice(spine, middle, 2 * middle)].map((half) =>
    half.map(({ at, radius, along }) => stationAt(at, radius, { ...STILL, along: along - half[0].along })),
  );
}

/**
 * A piece's centre line, moving with whatever it is tied to. A vertex has one phase, so a piece that is tied at both
 * ends is two halves, each with the phase of its own tie.
 */
export function swayingLines({ cable, curve, ties }: CableShape, piece: Piece, style: Style): Swaying[] {
  const isDraped = cable.kind === "run" && piece.role === "lie";
  const spine = spineOf(
    piece,
    curve,
    isDraped ? { ...style, tolerance: Math.min(style.tolerance, DRAPE_TOLERANCE) } : style,
  );
  if (!ties) return [{ spine, phase: phaseOf(cable) }];
  const tieAt = ({ at }: Station): Tie | undefined =>
    ties[[curve.a, curve.b].findIndex((end) => distance(end, at) < 1e-4)];
  const [first, last] = [tieAt(spine[0]), tieAt(spine[spine.length - 1])];
  if (first && last && first.phase !== last.phase) {
    const [head, rest] = halvesOf(spine);
    follow(head, first, head[0], style);
    follow(rest, last, rest[rest.length - 1], style);
    return [
      { spine: head, phase: first.phase },
      { spine: rest, phase: last.phase },
    ];
  }
  if (first) follow(spine, first, spine[0], style);
  if (last) follow(spine, last, spine[spine.length - 1], style);
  // A tail's phase also times its light.
  return [{ spine, phase: piece.role === "tail" ? phaseOf(cable) : ((first ?? last)?.phase ?? phaseOf(cable)) }];
}
