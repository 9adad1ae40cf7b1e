import { lerp, mix, planDistance, type Vec3 } from "../geometry/vector.ts";
import { type Edge, edgeHeight, type Obstacles } from "../obstacles/obstacles.ts";

/** Metres between a profile's heights. It is also how far a cable hangs out from an edge. */
const STEP = 0.04;
/** Metres. A cable slips past anything narrower that is in the air, such as a lamp's arm. */
const PERCH_WIDTH = 0.45;
const PERCH_HEIGHT = 1;
/** Within this many metres of each end, a cable may touch what it is fixed to. */
const AT_FIXING = 0.06;

export const NOTHING = Number.NEGATIVE_INFINITY;

/** What a cable would come to rest on, all along a path. Between that and the path, the air is free. */
export interface Profile {
  /** The line that the cable falls from. */
  path: readonly Vec3[];
  /** The distance in plan from the path's start to each of its points. */
  stations: number[];
  /** Metres in plan from one height to the next. */
  step: number;
  /** The highest thing within a step to either side, or NOTHING. */
  heights: Float64Array;
  /** The path passes through something. */
  isBlocked: boolean;
  /** Something narrow was left out, on the way down to what is beneath it. */
  hasSlipped: boolean;
}

/** The point of a profile's path that is some metres along it in plan. */
export function pointAlong({ path, stations }: Pick<Profile, "path" | "stations">, along: number): Vec3 {
  let leg = 1;
  while (leg < path.length - 1 && stations[leg] < along) leg++;
  return mix(path[leg - 1], path[leg], (along - stations[leg - 1]) / (stations[leg] - stations[leg - 1] || 1));
}

/** Calls `visit` with an edge's lowest and highest point in each step that it crosses. */
function eachStep(
  edge: Edge,
  step: number,
  count: number,
  visit: (i: number, low: number, high: number) => void,
): void {
  const last = Math.min(count - 1, Math.floor(edge.to / step));
  const isUpright = edge.to - edge.from < 1e-9;
  for (let i = Math.min(last, Math.floor(edge.from / step)); i <= last; i++) {
    const start = isUpright ? edge.fromY : edgeHeight(edge, Math.max(edge.from, i * step));
    const end = isUpright ? edge.toY : edgeHeight(edge, Math.min(edge.to, (i + 1) * step));
    visit(i, Math.min(start, end), Math.max(start, end));
  }
}

/** Lowers each narrow peak that has room under it to what is beneath that. Says whether there was one. */
function slipPastPerches(tops: Float64Array, edges: readonly Edge[], step: number): boolean {
  let hasSlipped = false;
  for (let start = 1; start < tops.length; start++) {
    if (!(tops[start] > tops[start - 1] + PERCH_HEIGHT)) continue;
    const most = Math.min(tops.length - 1, start + Math.floor(PERCH_WIDTH / step));
    let end = start + 1;
    while (end <= most && tops[end] > tops[start - 1] + PERCH_HEIGHT / 2) end++;
    if (end > most) continue;
    const room = Math.max(tops[start - 1], tops[end]) + PERCH_HEIGHT / 2;
    const under = new Float64Array(end - start).fill(NOTHING);
    for (const edge of edges) {
      if (edge.to < start * step || edge.from > end * step) continue;
      eachStep(edge, step, tops.length, (i, low, high) => {
        if (i >= start && i < end && low < room + PERCH_HEIGHT / 2) under[i - start] = Math.max(under[i - start], high);
      });
    }
    if (!under.every((top) => top < room)) continue;
    tops.set(under, start);
    hasSlipped = true;
  }
  return hasSlipped;
}

export function profileUnder(obstacles: Obstacles<unknown>, path: readonly Vec3[], slips = true): Profile {
  const stations = [0];
  const edges: Edge[] = [];
  for (let leg = 1; leg < path.length; leg++) {
    const [a, b, walked] = [path[leg - 1], path[leg], stations[leg - 1]];
    stations.push(walked + planDistance(a, b));
    if (stations[leg] - walked < 1e-9) continue;
    for (const edge of obstacles.section(a, b, undefined, Math.max(a[1], b[1]))) {
      edge.from += walked;
      edge.to += walked;
      edges.push(edge);
    }
  }
  const length = stations[stations.length - 1];
  const count = Math.max(2, Math.ceil(length / STEP));
  const step = length / count;
  const ceiling = new Float64Array(count + 1);
  for (let i = 0, leg = 1; i <= count; i++) {
    while (leg < path.length - 1 && stations[leg] < i * step) leg++;
    const share = (i * step - stations[leg - 1]) / (stations[leg] - stations[leg - 1] || 1);
    ceiling[i] = lerp(path[leg - 1][1], path[leg][1], share);
  }

  const tops = new Float64Array(count).fill(NOTHING);
  let isBlocked = false;
  const rest = (i: number, low: number, high: number): void => {
    if (high < Math.min(ceiling[i], ceiling[i + 1])) tops[i] = Math.max(tops[i], high);
    else if (low < Math.max(ceiling[i], ceiling[i + 1]))
      isBlocked ||= (i + 1) * step > 2 * AT_FIXING && i * step < length - 2 * AT_FIXING;
  };
  for (const edge of edges) eachStep(edge, step, count, rest);
  const hasSlipped = slips && slipPastPerches(tops, edges, step);
  const heights = ceiling.map((_, i) => Math.max(tops[i - 1] ?? NOTHING, tops[i] ?? NOTHING));
  return { path, stations, step, heights, isBlocked, hasSlipped };
}
