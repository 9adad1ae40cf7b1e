import type { Style } from "../format/style.ts";
import { combine, rollBetween } from "../geometry/hash.ts";
import { clamp, mix, scale, type Vec3 } from "../geometry/vector.ts";
import { linearColor } from "./color.ts";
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

function tapered(line: Station[], { style: { taper }, role }: Dressing): Station[] {
  const length = lengthOf(line);
  return line.map((station) => {
    const fromFixing =
      role === "hang" || role === "lie" ? Math.min(station.along, length - station.along) : station.along;
    const thinning = 1 - (1 - Math.min(1, fromFixing / clamp(length / 2, 1, 4))) ** 2;
    return { ...station, radius: station.radius * (1 - taper * thinning) };
  });
}

function knotted(line: Station[], { style: { knots, color }, hash }: Dressing): Station[] {
  if (!knots) return line;
  const [own, plain, knotColor] = [combine(hash, TRAIT.knots), linearColor(color), linearColor(knots.color)];
  let next = knots.every * rollBetween(own, 0, 0.3, 1);
  return line.map((station, i) => {
    if (station.along < next || i === line.length - 1) return station;
    next = station.along + knots.every * rollBetween(own, 2 * i + 1, 0.5, 1.3);
    const size = rollBetween(own, 2 * i + 2, 0.5, 1);
    return { ...station, radius: station.radius * (1 + knots.swell * size), color: mix(plain, knotColor, size) };
  });
}

/** It winds like a vine, at a rate and a width that drift, and is true at both ends. */
function wandering(line: Station[], { style: { wander }, hash, room, side, role }: Dressing): Station[] {
  if (!wander) return line;
  const own = combine(hash, TRAIT.wander);
  const length = lengthOf(line);
  const rate = ((2 * Math.PI) / wander.wavelength) * rollBetween(own, 0, 0.7, 1.1);
  const [a, b, c] = [1, 2, 3].map((index) => rollBetween(own, index, 0, 7));
  const forward: Vec3 = [side[2], 0, -side[0]];
  return line.map((station) => {
    const turn = station.along * rate;
    const ease = Math.sin((Math.PI / 2) * clamp(Math.min(station.along, length - station.along) / 1.5, 0, 1));
    const width = wander.amount * ease * (role === "hang" ? 1 : 0.6) * (0.55 + 0.2 * Math.sin(0.43 * turn + a));
    const angle = turn + b + 1.1 * Math.sin(0.37 * turn + c);
    const [across, up, onward] = [Math.cos(angle), Math.sin(angle), 0.8 * Math.sin(0.8 * turn + c)];
    const offset: Vec3 = [side[0] * across + forward[0] * onward, up, side[2] * across + forward[2] * onward];
    return { ...station, at: room.moved(station.at, scale(offset, width), station.radius) };
  });
}

/** The cable itself: its centre line with the style's taper, knots and wander. */
export function coreOf(spine: Station[], dressing: Dressing): Station[] {
  const { style, role, room } = dressing;
  const step = stepFor(style);
  let line = spine;
  if (Number.isFinite(step)) {
    const steps = Math.min(MOST_STEPS, lengthOf(spine) / step);
    line = role === "hang" && steps > spine.length ? evenly(spine, steps) : refined(spine, step);
    line = wandering(knotted(tapered(line, dressing), dressing), dressing);
  }
  if (style.sway <= HARMLESS_SWAY) return line;
  return line.map((station) => {
    if (station.sway === 0) return station;
    const free = room.around(station.at, style.sway + station.radius) - station.radius;
    return { ...station, sway: Math.min(station.sway, Math.max(0, free) / style.sway) };
  });
}
