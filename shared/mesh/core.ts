import type { Style } from "../format/style.ts";
import { combine, rollBetween } from "../geometry/hash.ts";
import { clamp, mix, scale, type Vec3 } from "../geometry/vector.ts";
import { type Dressing, TRAIT } from "./dressing.ts";
import { evenly, lengthOf, MOST_STEPS, refined } from "./stations.ts";
import type { Station } from "./tube.ts";

const STEPS_A_BEND = 9;
const STEPS_A_KNOT = 4;
/** Sway under this never reaches a wall from a bracket. */
const HARMLESS_SWAY = 0.06;

function stepFor({ wander, knots, pulse, taper }: Style): number {
  return Math.min(
    wander ? wander.wavelength / STEPS_A_BEND : Number.POSITIVE_INFINITY,
    knots ? knots.every / STEPS_A_KNOT : Number.POSITIVE_INFINITY,
    pulse?.swell ? pulse.spacing / 5 : Number.POSITIVE_INFINITY,
    taper ? 1.5 : Number.POSITIVE_INFINITY,
  );
}

function thin(line: readonly Station[], { style, role }: Dressing): void {
  const length = lengthOf(line);
  for (const station of line) {
    const fromFixing =
      role === "tail" || role === "stub" ? station.along : Math.min(station.along, length - station.along);
    const thinning = 1 - (1 - Math.min(1, fromFixing / clamp(length / 2, 1, 4))) ** 2;
    station.radius *= 1 - style.taper * thinning;
  }
}

function knot(line: readonly Station[], { style: { knots }, colors, hash }: Dressing): void {
  if (!knots) return;
  const own = combine(hash, TRAIT.knots);
  let next = knots.every * rollBetween(own, 0, 0.3, 1);
  for (let i = 0; i < line.length - 1; i++) {
    const station = line[i];
    if (station.along < next) continue;
    next = station.along + knots.every * rollBetween(own, 2 * i + 1, 0.5, 1.3);
    const size = rollBetween(own, 2 * i + 2, 0.5, 1);
    station.radius *= 1 + knots.swell * size;
    station.color = mix(colors.cable, colors.knot, size);
  }
}

/** The cable winds like a vine, at a varying rate and width, and returns to its centre line at both ends. */
function wind(line: readonly Station[], { style: { wander }, hash, space, side, role }: Dressing): void {
  if (!wander || role === "hug") return;
  const own = combine(hash, TRAIT.wander);
  const length = lengthOf(line);
  const rate = ((2 * Math.PI) / wander.wavelength) * rollBetween(own, 0, 0.7, 1.1);
  const [a, b, c] = [1, 2, 3].map((index) => rollBetween(own, index, 0, 7));
  for (const station of line) {
    const turn = station.along * rate;
    const fromEnd = Math.min(station.along, length - station.along) / 1.5;
    const ease = fromEnd < 1 ? Math.sin((Math.PI / 2) * Math.max(0, fromEnd)) : 1;
    const width = wander.amount * ease * (role === "hang" ? 1 : 0.6) * (0.55 + 0.2 * Math.sin(0.43 * turn + a));
    const angle = turn + b + 1.1 * Math.sin(0.37 * turn + c);
    const across = Math.cos(angle);
    const onward = 0.8 * Math.sin(0.8 * turn + c);
    const way: Vec3 = [side[0] * across + side[2] * onward, Math.sin(angle), side[2] * across - side[0] * onward];
    station.at = space.moved(station.at, scale(way, width), station.radius);
  }
}

function swayClearOfBoxes(line: readonly Station[], { style: { sway }, space }: Dressing): void {
  for (const station of line) {
    if (station.sway === 0) continue;
    const free = space.around(station.at, sway + station.radius) - station.radius;
    station.sway = Math.min(station.sway, Math.max(0, free) / sway);
  }
}

/** The cable itself: its centre line with the style's taper, knots and wander. It reuses the spine's stations. */
export function coreOf(spine: Station[], dressing: Dressing): Station[] {
  const { style, role } = dressing;
  const step = stepFor(style);
  let line = spine;
  if (Number.isFinite(step)) {
    const steps = Math.min(MOST_STEPS, lengthOf(spine) / step);
    line = role === "hang" && steps > spine.length ? evenly(spine, steps) : refined(spine, step);
    thin(line, dressing);
    knot(line, dressing);
    wind(line, dressing);
  }
  if (style.sway > HARMLESS_SWAY) swayClearOfBoxes(line, dressing);
  return line;
}
