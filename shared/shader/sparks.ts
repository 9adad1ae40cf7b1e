// The timing of a live end's sparks and light, on the CPU. The shader in body.ts repeats `sparkHash` bit for bit.
import { mix32 } from "../geometry/hash.ts";

export const STEPS_PER_SECOND = 20;
/** 45% of 65,536. */
export const BURST_BELOW = 29_491;
export const LIGHT_RANGE = 4.5;
/** Metres above a live end, from where its light can reach the paving round it. */
export const LIGHT_LIFT = 0.6;

/** The small addition stops rounding error from putting a time such as 0.35 s into the step before. */
export const stepAt = (time: number): number => Math.floor(time * STEPS_PER_SECOND + 1e-6);

export const sparkHash = (phase: number, step: number): number => mix32((mix32(phase) + step) | 0);

export const isBurst = (phase: number, step: number): boolean => sparkHash(phase, step) >>> 16 < BURST_BELOW;

/** How bright a live end's light is, from 0 to 1. With `calm` it burns steadily. */
export function lightLevel(phase: number, step: number, calm: boolean): number {
  if (calm) return 0.25;
  const strength = (sparkHash(phase, step) & 255) / 255;
  return isBurst(phase, step) ? 0.7 + 0.3 * strength : 0.02 + 0.03 * strength;
}
