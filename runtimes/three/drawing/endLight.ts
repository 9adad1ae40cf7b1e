import { PointLight } from "three";
import { LIGHT_LIFT, LIGHT_RANGE, lightLevel, stepAt } from "../../../shared/shader/sparks.ts";
import type { LiveEnd } from "../../../shared/shapes/liveEnds.ts";
import type { Play } from "../api/api.ts";

/** Gentler than the inverse square, so that the pool is wide and its middle keeps some detail. */
const DECAY = 1;
/** Of a light at its brightest. */
export const LIGHT_INTENSITY = 12;

export const endLight = (): PointLight => new PointLight(0xffffff, 0, LIGHT_RANGE, DECAY);

/** From 0 to 1, in step with a live end's sparks. */
export const levelOf = (phase: number, { time, powered = true, reducedFlashing = false }: Play): number =>
  powered ? lightLevel(phase, stepAt(time), reducedFlashing) : 0;

/** `level` is how far the light has faded in. */
export function shineOnEnd(light: PointLight, { at, phase }: LiveEnd, play: Play, level = 1): void {
  light.intensity = level * LIGHT_INTENSITY * levelOf(phase, play);
  light.distance = LIGHT_RANGE;
  light.color.setScalar(1);
  light.position.fromArray(at).y += LIGHT_LIFT;
}
