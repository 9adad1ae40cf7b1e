import type { Wire } from "../format/cell.ts";
import type { Style } from "../format/style.ts";

/** The uniforms that stay the same for one mesh. All are floats. */
export type LookUniforms = {
  sw_sway: number;
  sw_glow: number;
  sw_flicker: number;
  sw_pulse_swell: number;
  sw_pulse_glow: number;
  sw_pulse_speed: number;
  sw_pulse_spacing: number;
  sw_roughness: number;
  /** For the engine, not the shader: 1 if the mesh casts shadows. */
  sw_shadows?: number;
};

/** The uniforms that a game sets as it runs, and what they start as. `sw_step` is an int; the rest are floats. */
export const PLAY_UNIFORMS = { sw_time: 0, sw_step: 0, sw_power: 1, sw_calm: 0, sw_reach: 180 };

export const BARE_LOOK: LookUniforms = {
  sw_sway: 0,
  sw_glow: 1.5,
  sw_flicker: 0,
  sw_pulse_swell: 0,
  sw_pulse_glow: 0,
  sw_pulse_speed: 0,
  sw_pulse_spacing: 1,
  sw_roughness: 0.55,
};

export function styleUniforms({ sway, roughness, glow, pulse, shadows }: Style): LookUniforms {
  return {
    ...BARE_LOOK,
    sw_sway: sway,
    sw_roughness: roughness,
    ...(shadows && { sw_shadows: 1 }),
    ...(glow && { sw_glow: glow.strength, sw_flicker: glow.flicker }),
    ...(pulse && {
      sw_pulse_swell: pulse.swell,
      sw_pulse_glow: pulse.glow,
      sw_pulse_speed: pulse.speed,
      sw_pulse_spacing: pulse.spacing,
    }),
  };
}

export const wireUniforms = ({ pulse }: Pick<Wire, "pulse">): LookUniforms =>
  pulse ? { ...BARE_LOOK, sw_pulse_glow: 4, sw_pulse_speed: 3, sw_pulse_spacing: 3 } : BARE_LOOK;

/** Metres that the shader may move a vertex by: add them to a mesh's bounds. Sparks and halos reach under 2 m. */
export const cullMargin = ({ sw_sway, sw_pulse_swell }: LookUniforms): number => 2 + sw_sway + sw_pulse_swell;
