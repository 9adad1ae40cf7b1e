import { lerp, type Vec3 } from "../geometry/vector.ts";
import { NOTHING, type Profile, pointAlong } from "./profile.ts";

/** Metres. A cable hangs across a narrower gap, and does not go down into it. */
const WIDEST_BRIDGED = 1;
/** How deep it hangs in such a gap, for each metre across. */
const GAP_SAG = 0.4;
/** Metres. A higher step is an edge that a cable hangs from. */
export const EDGE_HEIGHT = 0.15;
/** Metres that leaving out a point may raise the cable by, and lower it by. */
const [MOST_RAISED, MOST_LOWERED] = [0.015, 0.004];

function bridgeGaps(heights: Float64Array, step: number): void {
  const widest = Math.floor(WIDEST_BRIDGED / step);
  for (let start = 0; start < heights.length - 2; start++) {
    if (!(heights[start + 1] < heights[start] - EDGE_HEIGHT)) continue;
    let end = start + 1;
    for (let i = start + 2; i <= start + widest && i < heights.length; i++) {
      if (heights[i] > heights[end]) end = i;
      if (heights[end] >= heights[start] - EDGE_HEIGHT) break;
    }
    const rim = Math.min(heights[start], heights[end]);
    for (let i = start + 1; i < end; i++) {
      const t = (i - start) / (end - start);
      heights[i] = Math.max(heights[i], rim - 4 * GAP_SAG * (end - start) * step * t * (1 - t));
    }
  }
}

/** Lets a cable that hangs from the height `top` at `start` swing out, one way, and land softly `reach` metres on. */
export function hangFrom(
  heights: Float64Array,
  step: number,
  start: number,
  top: number,
  way: number,
  reach: number,
): void {
  const count = Math.min(Math.round(reach / step), way > 0 ? heights.length - 1 - start : start);
  const landing = heights[start + way * count];
  const drop = top - landing;
  if (!(drop > 0) || landing === NOTHING || count < 2) return;
  const steepness = Math.min(3.4, Math.asinh((2.5 * drop) / (count * step)));
  for (let i = 1; i < count; i++) {
    const height = landing + (drop * (Math.cosh(steepness * (1 - i / count)) - 1)) / (Math.cosh(steepness) - 1);
    heights[start + way * i] = Math.max(heights[start + way * i], height);
  }
}

/** The heights at which a cable lies along a profile: across narrow gaps, and in a curve down from each edge. */
export function settled({ heights: under, step }: Profile): Float64Array {
  const heights = under.slice();
  bridgeGaps(heights, step);
  const bridged = heights.slice();
  for (let i = 0; i < heights.length; i++) {
    for (const way of [-1, 1]) {
      const drop = bridged[i] - bridged[i + way];
      if (drop > EDGE_HEIGHT) hangFrom(heights, step, i, bridged[i], way, Math.min(0.6, 0.15 + drop / 4));
    }
  }
  return heights;
}

/** Metres. Beside a higher step than this, a profile's height is that of the edge, and not of what is beneath. */
const MOST_UNEVEN = 0.07;

/** Whether a cable that lies at these heights touches an even surface at index `i`. */
export const restsAt = ({ heights: under }: Profile, heights: Float64Array, i: number): boolean =>
  heights[i] - under[i] < 0.01 &&
  !(under[i] - under[i - 1] > MOST_UNEVEN) &&
  !(under[i] - under[i + 1] > MOST_UNEVEN) &&
  i < under.length - 1;

/** As few points as follow the heights from one index to another, `lift` above them and never above the path. */
export function pointsOn(profile: Profile, heights: Float64Array, from: number, to: number, lift: number): Vec3[] {
  const { step, stations } = profile;
  const kept = new Set([
    from,
    to,
    ...stations.map((along) => Math.round(along / step)).filter((i) => i > from && i < to),
  ]);
  function refine(start: number, end: number): void {
    let [worst, most] = [-1, 1];
    for (let i = start + 1; i < end; i++) {
      const error = lerp(heights[start], heights[end], (i - start) / (end - start)) - heights[i];
      // On a steep stretch, the same error in height is a smaller one across the cable.
      const slope = Math.abs(heights[end] - heights[start]) / ((end - start) * step);
      const excess = error > 0 ? error / (MOST_RAISED * Math.max(1, slope)) : -error / MOST_LOWERED;
      if (excess > most) [worst, most] = [i, excess];
    }
    if (worst < 0) return;
    kept.add(worst);
    refine(start, worst);
    refine(worst, end);
  }
  const inOrder = (): number[] => [...kept].sort((p, q) => p - q);
  const corners = inOrder();
  for (let i = 1; i < corners.length; i++) refine(corners[i - 1], corners[i]);
  return inOrder().map((i) => {
    const [x, ceiling, z] = pointAlong(profile, i * step);
    return [x, Math.min(ceiling, heights[i] + lift), z];
  });
}
