import { KIND, UV_BIAS } from "./layout.ts";

/** An instance's sway is a share of this many metres, so that one draw call serves cables of any style. */
export const MOST_SWAY = 2;
/** For each metre below its top, a hung model swings this much further than its cable does. */
export const LEAN = 0.8;

/** The metres that wind may push an instance by are counted in steps of this many. */
export const GIVE_STEP = 0.07;

export interface InstanceMotion {
  phase: number;
  /** In metres. */
  sway: number;
  jerk: number;
  lit: boolean;
  /** In a live cell: its share of what wind does to the middle of a cable, and the most metres that it can give. */
  give?: [share: number, most: number];
}

/** The four numbers that move an instance: a cable vertex's two UVs, with `lit` and `give` in place of a distance. */
export function motionOf({ phase, sway, jerk, lit, give: [share, most] = [0, 0] }: InstanceMotion): number[] {
  const own = Number(lit) + 2 * Math.round(share * 63) + 128 * Math.min(31, Math.round(most / GIVE_STEP));
  const swayAndKind = Math.round((sway / MOST_SWAY) * 1023) + 1024 * KIND.hanger;
  return [own, swayAndKind, phase & 4095, (phase >> 12) + 16 * Math.round(jerk * 255)].map((n) => n - UV_BIAS);
}

/** It follows the cable shader's own vertex stage, and calls it, so that an instance cannot drift from its cable. */
export const INSTANCED_VERTEX = /* glsl */ `
uniform float sw_lean;

// drop: metres from the instance's origin down to the vertex. away: metres from the camera to that origin.
// Gives how far to move the vertex in the cell's space, the share of its size to keep, and how much of its glow.
void sw_instance(vec4 motion, float drop, float away, out vec3 shift, out float kept, out float power) {
  vec3 moved;
  vec4 look;
  vec3 spot;
  sw_vertex(vec3(0.0), vec3(0.0, 1.0, 0.0), 0.0, motion.xy, motion.zw, vec3(0.0, 0.0, away), 0.0, moved, look, spot);
  shift = moved + vec3(moved.x, 0.0, moved.z) * (sw_lean * drop);
  kept = look.z;
  power = sw_power * float(int(floor(motion.x + ${UV_BIAS}.5)) & 1);
}
`;
