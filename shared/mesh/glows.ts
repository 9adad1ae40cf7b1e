// Where a cell's cables give off light. It repeats the mesher's rolls, so it needs no mesh.
import { STATES, type State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { combine, roll } from "../geometry/hash.ts";
import {
  add,
  addScaled,
  distance,
  mix,
  planDistance,
  round,
  roundPoint,
  scale,
  type Vec3,
} from "../geometry/vector.ts";
import { type Cable, lookOf } from "../stringing/cable.ts";
import { formIn, sagIn } from "../stringing/states.ts";
import { memoize } from "../util/memo.ts";
import { colorsOf } from "./color.ts";
import { TRAIT } from "./dressing.ts";

/** A point of light. A white wall that faces it from r metres away shows `light` / r². */
export interface Glow {
  at: Vec3;
  /** Linear RGB. */
  light: Vec3;
}

/** Neighbouring glows as one point light, for a game. */
export interface GlowLight {
  at: Vec3;
  /** Linear RGB, of which the largest is 1. */
  color: Vec3;
  /** In each state: a white wall that faces it from r metres away shows this / r. */
  energy: number[];
}

/** Metres that a game's light reaches. */
export const GLOW_RANGE = 16;
/** Metres of the camera's way over which a light fades, before it moves to another glow. */
export const GLOW_FADE = 3;
export const MOST_GLOW_LIGHTS = 16;
/** For a light budget a glow counts as this many times as far away as it is, since a live end is a danger. */
export const GLOW_HANDICAP = 2;
/** The light of a metre of strip, of a square metre of hanger, and of a metre of pulsing cable for each of its radius. */
const YIELD = { strip: 0.11, hanger: 0.4, pulse: 2.2 };
/** Metres of cable to a point of light, and the side of a square whose points become one light in a game. */
const [STEP, SQUARE] = [3, 10];
const MOST_POINTS = 16;
/** Metres from a game's light at which it is as bright as the points that it stands for. */
const MATCHED_AT = 4;
const DARK: Vec3 = [0, 0, 0];
export const GLOW_MERGING = { step: STEP, square: SQUARE, mostPoints: MOST_POINTS, matchedAt: MATCHED_AT };

/** A part of a style that shines. The rolls of its trait say whether a cable has it, and which light for each metre. */
export interface LightSource {
  trait: number;
  share: number;
  lights: Vec3[];
}

export const lightSourcesOf = memoize((style: Style): LightSource[] => {
  const { glow, pulse, hangers, radius } = style;
  const [colors, strength] = [colorsOf(style), glow?.strength ?? 1.5];
  const sources: LightSource[] = [];
  if (pulse?.glow)
    sources.push({ trait: 0, share: 1, lights: [scale(colors.cable, pulse.glow * radius * YIELD.pulse)] });
  if (glow?.share) {
    const level = (strength * YIELD.strip * glow.length) / (glow.length + glow.gap);
    sources.push({ trait: TRAIT.strips, share: glow.share, lights: colors.strips.map((color) => scale(color, level)) });
  }
  for (const [index, { glows, share, size, every }] of hangers.entries()) {
    const palette = colors.hangers[index];
    const level = (strength * YIELD.hanger * size * size) / (every * palette.length);
    if (glows) sources.push({ trait: TRAIT.hangers + index, share, lights: [scale(palette.reduce(add), level)] });
  }
  return sources;
});

const givesLight = (style: Style): boolean => lightSourcesOf(style).length > 0;

function lightPerMetre(cable: Cable, style: Style): Vec3 {
  return lightSourcesOf(style).reduce((light, { trait, share, lights }) => {
    const own = combine(lookOf(cable), trait);
    return roll(own, 0) < share ? add(light, lights[Math.floor(roll(own, 1) * lights.length)]) : light;
  }, DARK);
}

/** The light of the cables that hang whole in a state. `style` is the cell's. */
export function glowsOf(cables: readonly Cable[], style: Style, state: State): Glow[] {
  return cables.flatMap((cable) => {
    const own = cable.style ?? style;
    if (!givesLight(own) || formIn(cable, state) !== "whole") return [];
    if (cable.lies?.[state].pieces[0]?.role === "lie") return [];
    const perMetre = lightPerMetre(cable, own);
    if (Math.max(...perMetre) <= 0) return [];
    const [from, to] = [cable.from.at, cable.to.at];
    const count = Math.min(MOST_POINTS, Math.ceil(distance(from, to) / STEP));
    const light = scale(perMetre, distance(from, to) / count);
    const depth = sagIn(cable, state, style.sagScale) * planDistance(from, to);
    return Array.from({ length: count }, (_, i) => {
      const share = (i + 0.5) / count;
      return { at: add(mix(from, to, share), [0, -4 * share * (1 - share) * depth, 0]), light };
    });
  });
}

/** One light for each square of the plan that glows, with what `othersIn` adds in a state. Undefined if nothing does. */
export function glowLightsOf(
  cables: readonly Cable[],
  style: Style,
  othersIn?: (state: State) => Glow[],
): GlowLight[] | undefined {
  const squares = new Map<string, { moment: Vec3; weight: number; light: Vec3; energy: number[] }>();
  for (const [index, state] of STATES.entries()) {
    for (const { at, light } of [...glowsOf(cables, style, state), ...(othersIn?.(state) ?? [])]) {
      const key = `${Math.round(at[0] / SQUARE)} ${Math.round(at[2] / SQUARE)}`;
      const sum = squares.get(key) ?? { moment: DARK, weight: 0, light: DARK, energy: STATES.map(() => 0) };
      squares.set(key, sum);
      const weight = Math.max(...light);
      sum.moment = addScaled(sum.moment, at, weight);
      sum.weight += weight;
      sum.light = add(sum.light, light);
      sum.energy[index] += weight;
    }
  }
  if (squares.size === 0) return undefined;
  return [...squares.values()].map(({ moment, weight, light, energy }) => ({
    at: roundPoint(scale(moment, 1 / weight), 2),
    color: roundPoint(scale(light, 1 / Math.max(...light)), 2),
    energy: energy.map((each) => round((each * Math.max(...light)) / weight / MATCHED_AT, 2)),
  }));
}
