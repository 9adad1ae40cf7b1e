import { clamp, direction, lerp, mix, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import type { Station } from "./tube.ts";

/** Metres within which two lengths are equal, so that rounding far from the origin never decides between them. */
const TIE = 1e-7;

export const lengthOf = (line: readonly Station[]): number => line[line.length - 1].along;

/** The index of the station that ends the segment which holds `along`. */
function segmentEnd(line: readonly Station[], along: number): number {
  let i = 1;
  while (i < line.length - 1 && line[i].along < along - TIE) i++;
  return i;
}

/** The place so many metres along a line. It moves as the line does there. */
export function stationAlong(line: readonly Station[], along: number): Station {
  const i = segmentEnd(line, along);
  const a = line[i - 1];
  const b = line[i];
  const t = clamp((along - a.along) / (b.along - a.along || 1), 0, 1);
  return {
    at: mix(a.at, b.at, t),
    radius: lerp(a.radius, b.radius, t),
    along: lerp(a.along, b.along, t),
    sway: lerp(a.sway, b.sway, t),
    jerk: lerp(a.jerk, b.jerk, t),
    color: undefined,
  };
}

export function directionAlong(line: readonly Station[], along: number): Vec3 {
  const i = segmentEnd(line, along);
  return direction(line[i - 1].at, line[i].at);
}

export function slice(line: readonly Station[], from: number, to: number): Station[] {
  const between = line.filter(({ along }) => along > from + 1e-3 && along < to - 1e-3);
  return [stationAlong(line, from), ...between, stationAlong(line, to)];
}

/** Metres that a full jerk moves a tail by. */
const JERK_REACH = 0.1;
/** The end of a tail is at a player's feet, where a corner shows most. */
const LIVE_END_CARE = 1.7;
/** Cutting a crest would sink the cable into what it rests on. */
const CREST_CARE = 4;

/** The station between two others that is furthest from the straight line, if that is over `tolerance`. */
function worstBetween(line: readonly Station[], from: number, to: number, tolerance: number): number | undefined {
  if (to - from < 2) return undefined;
  const a = line[from];
  const b = line[to];
  const way = direction(a.at, b.at);
  let worst: number | undefined;
  let most = tolerance;
  for (let i = from + 1; i < to; i++) {
    const { at, along, jerk } = line[i];
    const lag = Math.abs(jerk - lerp(a.jerk, b.jerk, (along - a.along) / (b.along - a.along)));
    const onward = (at[0] - a.at[0]) * way[0] + (at[1] - a.at[1]) * way[1] + (at[2] - a.at[2]) * way[2];
    const x = at[0] - a.at[0] - way[0] * onward;
    const y = at[1] - a.at[1] - way[1] * onward;
    const z = at[2] - a.at[2] - way[2] * onward;
    const stray = Math.sqrt(x * x + y * y + z * z);
    const error = Math.max(stray * (jerk > 0 ? LIVE_END_CARE : 1), CREST_CARE * y, JERK_REACH * lag);
    if (!(error > most + TIE)) continue;
    worst = i;
    most = error;
  }
  return worst;
}

function keepUpTo(kept: Station[], line: readonly Station[], from: number, to: number, tolerance: number): void {
  const worst = worstBetween(line, from, to, tolerance);
  if (worst === undefined) kept.push(line[to]);
  else {
    keepUpTo(kept, line, from, worst, tolerance);
    keepUpTo(kept, line, worst, to, tolerance);
  }
}

/** Leaves out the stations that are within `tolerance` of a straight line, at rest or jerking (Douglas and Peucker). */
export function simplified(line: readonly Station[], tolerance: number): Station[] {
  const kept = [line[0]];
  keepUpTo(kept, line, 0, line.length - 1, tolerance);
  return kept;
}

/** However long a cable is and however fine its style, it is cut into no more than this. */
export const MOST_STEPS = 64;

export function evenly(line: readonly Station[], steps: number): Station[] {
  const count = clamp(Math.ceil(steps), 2, MOST_STEPS);
  return times(count + 1, (i) => stationAlong(line, (lengthOf(line) * i) / count));
}

/** Splits segments that are longer than about `step`, and keeps every corner, since one may be a roof's edge. */
export function refined(line: readonly Station[], step: number): Station[] {
  const allowed = Math.max(step, lengthOf(line) / MOST_STEPS);
  const finer = [line[0]];
  for (let i = 1; i < line.length; i++) {
    const from = line[i - 1].along;
    const to = line[i].along;
    const parts = Math.round((to - from) / allowed);
    for (let part = 1; part < parts; part++) finer.push(stationAlong(line, lerp(from, to, part / parts)));
    finer.push(line[i]);
  }
  return finer;
}
