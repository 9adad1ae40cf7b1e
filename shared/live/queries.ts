import { type Bounds, include, noBounds } from "../geometry/bounds.ts";
import { lowestPoint } from "../geometry/catenary.ts";
import { addScaled, clamp, distance, dot, mix, subtract, type Vec3 } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";
import type { CablePlay } from "./CablePlay.ts";
import { type LiveCable, MOST_ROOM } from "./cable.ts";
import type { ShownPiece } from "./shownPiece.ts";

export interface CableMeeting {
  cable: LiveCable;
  /** The share of the cable's length, as `cut` and `pointOn` take it. */
  along: number;
  /** On its centre line. */
  at: Vec3;
  /** From the ray's origin or the sphere's centre. */
  distance: number;
}

const STEP = 0.5;

/** Of all that a piece passes through as it falls. */
export const boundsOf = memoize((piece: ShownPiece): Bounds => {
  const bounds = noBounds();
  const { role, curve, points, cutAt } = piece;
  const hung = role === "hang" || cutAt !== undefined ? [curve.a, curve.b, lowestPoint(curve)] : [];
  for (const point of [...points, ...hung]) include(bounds, point);
  return bounds;
});

function passesNear({ min, max }: Bounds, from: Vec3, run: Vec3, margin: number): boolean {
  let [enter, leave] = [0, 1];
  for (let axis = 0; axis < 3; axis++) {
    const [low, high] = [min[axis] - margin - from[axis], max[axis] + margin - from[axis]];
    if (run[axis] === 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    enter = Math.max(enter, Math.min(low / run[axis], high / run[axis]));
    leave = Math.min(leave, Math.max(low / run[axis], high / run[axis]));
  }
  return enter <= leave;
}

/** The shares of two segments at which they are nearest to each other. The first may have no length. */
function nearestShares(from: Vec3, run: Vec3, a: Vec3, b: Vec3): [number, number] {
  const [step, gap] = [subtract(b, a), subtract(from, a)];
  const [rr, rs, ss, rg, sg] = [dot(run, run), dot(run, step), dot(step, step) || 1, dot(run, gap), dot(step, gap)];
  const skew = rr * ss - rs * rs;
  const guess = skew > 1e-12 ? clamp((rs * sg - rg * ss) / skew, 0, 1) : 0;
  const onStep = clamp((rs * guess + sg) / ss, 0, 1);
  return [rr > 0 ? clamp((rs * onStep - rg) / rr, 0, 1) : 0, onStep];
}

/** Each cable that comes within `radius` of the line from `from` by `run`, where it comes closest. Nearest first. */
export function cablesMeeting(play: CablePlay, from: Vec3, run: Vec3, radius: number): CableMeeting[] {
  const isPushed = play.blasts.length > 0 || play.wind.push.some((value) => value !== 0);
  const met: CableMeeting[] = [];
  for (const cable of play.source.cables) {
    const style = play.source.styles[cable.style];
    // A cable that wanders is drawn off its centre line.
    const reach = radius + style.radius + (style.wander?.amount ?? 0) / 2;
    const margin = reach + style.sway + (isPushed ? MOST_ROOM : 0);
    const pieces = play.piecesOf(cable);
    if (!pieces.some((piece) => passesNear(boundsOf(piece), from, run, margin))) continue;
    const whole = pieces.reduce((sum, { length }) => sum + length, 0);
    let [least, best, walked] = [reach, undefined as CableMeeting | undefined, 0];
    for (const { piece, isTurned } of play.inOrder(cable)) {
      const steps = Math.ceil(piece.length / STEP);
      let before = play.swayedPoint(cable, piece, 0);
      for (let i = 1; i <= steps; i++) {
        const after = play.swayedPoint(cable, piece, (piece.length * i) / steps);
        const [onRun, onStep] = nearestShares(from, run, before, after);
        const at = mix(before, after, onStep);
        const gap = distance(at, addScaled(from, run, onRun));
        before = after;
        if (gap > least) continue;
        const share = (i - 1 + onStep) / steps;
        const along = clamp((walked + piece.length * (isTurned ? 1 - share : share)) / whole, 0, 1);
        [least, best] = [gap, { cable, along, at, distance: distance(from, at) }];
      }
      walked += piece.length;
    }
    if (best) met.push(best);
  }
  return met.sort((p, q) => p.distance - q.distance);
}
