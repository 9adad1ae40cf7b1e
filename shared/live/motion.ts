// How a live cable moves. liveShader.ts does the same on the graphics card, so that a bird stays on its cable.
import { mix32 } from "../geometry/hash.ts";
import { addScaled, clamp, distance, dot, magnitude, mix, planDistance, scale, type Vec3 } from "../geometry/vector.ts";

/** Seconds after a cut at which nothing moves any more, and at which both halves are down, however high they hung. */
export const SETTLED_AFTER = 3;
export const DOWN_AFTER = 2.6;
/** Seconds for which a blast swings a cable, and how many blasts do so at once. */
export const BLAST_SECONDS = 4;
export const MOST_BLASTS = 4;

export interface Wind {
  /** Its length is the metres that it pushes the middle of a cable by. */
  push: Vec3;
  gusts: number;
}
export const CALM: Wind = { push: [0, 0, 0], gusts: 0 };

export interface Blast {
  at: Vec3;
  time: number;
  radius: number;
  strength: number;
}

export const arch = (share: number): number => clamp(4 * share * (1 - share), 0, 1);

/** How much of its sway a whole cable has, so many metres along it. */
export const hangingWeight = (along: number, length: number): number => arch(along / length) * Math.min(1, length / 8);

const shaderRoll = (hash: number, index: number): number => (mix32((hash + index) | 0) >>> 16) / 65_536;

/** The shader's `sw_swing`, for a sway of 1 m. */
export function swingAt(phase: number, time: number): Vec3 {
  const own = mix32(phase + 65_536);
  const first = Math.sin(time * (1.1 + 0.7 * shaderRoll(own, 1)) + 2 * Math.PI * shaderRoll(own, 2));
  const second = Math.sin(time * (1.9 + 0.9 * shaderRoll(own, 3)) + 2 * Math.PI * shaderRoll(own, 4));
  return scale([0.66 * first + 0.3 * second, 0.15 * second, 0.66 * first - 0.3 * second], 0.96);
}

/** What wind and blasts would move a point by, in the middle of a cable with nothing near it. */
export function pushAt(at: Vec3, phase: number, time: number, wind: Wind, blasts: readonly Blast[]): Vec3 {
  const downwind = dot(at, wind.push) / Math.max(magnitude(wind.push), 1e-4);
  const own = phase / 65_536;
  const gust = 0.6 * Math.sin(0.9 * time - 0.12 * downwind) + 0.4 * Math.sin(2.3 * time - 0.3 * downwind + 2 * own);
  let push = scale(wind.push, 1 + wind.gusts * gust);
  for (const blast of blasts) {
    const gap = distance(at, blast.at);
    const age = time - blast.time;
    if (age <= 0 || age >= BLAST_SECONDS || gap >= blast.radius) continue;
    const size = blast.strength * (1 - gap / blast.radius) * (1 - age / BLAST_SECONDS) ** 3;
    const by = (size * Math.sin((5 + 2 * own) * age)) / Math.max(gap, 0.5);
    push = addScaled(push, [at[0] - blast.at[0], 0.4 * (at[1] - blast.at[1]), at[2] - blast.at[2]], by);
  }
  return push;
}

const dropBetween = (start: Vec3, rest: Vec3): number =>
  Math.max(start[1] - rest[1], 0.5 * planDistance(start, rest), 0.01);

/**
 * Where a point of a cut cable is, between where it hung and where it will rest. It falls freely, and is drawn in
 * toward its fixing by as much as it has fallen, as a chain is. So the length is kept, and the free end lands last.
 */
export function fallingPoint(start: Vec3, rest: Vec3, age: number): Vec3 {
  const fallen = Math.min(1.3, (4.905 * age * age) / dropBetween(start, rest));
  const eased = fallen - Math.max(0, fallen - 0.7) ** 2 / 1.2;
  return mix(start, rest, Math.max(eased, clamp(age - (DOWN_AFTER - 1), 0, 1)));
}

/** The seconds after which `fallingPoint` is at rest. */
export const landingAge = (start: Vec3, rest: Vec3): number =>
  Math.min(DOWN_AFTER, Math.sqrt((1.3 * dropBetween(start, rest)) / 4.905));
