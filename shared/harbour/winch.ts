import type { Winch } from "../format/harbour.ts";
import { addScaled, clamp, distance, mix, type Vec3 } from "../geometry/vector.ts";

export const GRAVITY = 9.81;
export const ROPE_STEPS = 10;

export interface Spring {
  mass: number;
  stiffness: number;
  damping: number;
}

/** The rope as one spring, at a rest length. */
export function springOf(winch: Winch, length: number): Spring {
  const mass = Math.PI * winch.ropeRadius ** 2 * length * winch.density + winch.load;
  const stiffness = (mass * GRAVITY) / winch.stretch;
  return { mass, stiffness, damping: winch.dampingShare * stiffness };
}

/** `run` is 1 to pay out, -1 to haul in and 0 to hold. */
export const lengthAfter = (winch: Winch, length: number, run: number, seconds: number): number =>
  clamp(length + run * winch.speed * seconds, winch.minLength, winch.maxLength);

export interface RopeStep {
  /** |AD| - L now, and as it would be after the step if the rope did not pull. */
  stretch: number;
  freeStretch: number;
  /** How readily the load's hook gives way along the rope: 1 / mass, for a point. */
  give: number;
  seconds: number;
}

/** Backward Euler: the tension that equals k e + c de/dt at the end of the step. Stable at any step. */
export function tensionOf({ stiffness, damping }: Spring, { stretch, freeStretch, give, seconds }: RopeStep): number {
  const metresPerNewton = give * seconds * seconds;
  const free = stiffness * freeStretch + (damping * (freeStretch - stretch)) / seconds;
  const tension = free / (1 + (stiffness + damping / seconds) * metresPerNewton);
  // It cannot pull the load past the point where it goes slack, and it never pushes.
  return Math.max(0, Math.min(tension, freeStretch / metresPerNewton));
}

/** The drawn rope, from the top A to the load D. */
export function ropeCurve(top: Vec3, topUp: Vec3, hook: Vec3, hookUp: Vec3): Vec3[] {
  const span = distance(top, hook);
  const [b, c] = [addScaled(top, topUp, -0.1 * span), addScaled(hook, hookUp, 0.5 * span)];
  return Array.from({ length: ROPE_STEPS + 1 }, (_, i) => {
    const t = i / ROPE_STEPS;
    const middle = mix(b, c, t);
    return mix(mix(mix(top, b, t), middle, t), mix(middle, mix(c, hook, t), t), t);
  });
}
