import { add, scale } from "../geometry/vector.ts";
import type { Glow } from "../mesh/glows.ts";
import type { ArtFits, Instance } from "./instances.ts";

/** The light of a square metre at an emission of 1. A lamp then gives about what a built-in lantern of its size does. */
const YIELD = 1.5;
/** A file may ask for any strength, which must not white out its street. */
const BRIGHTEST = 3;
export const MODEL_GLOW = { modelYield: YIELD, brightestModel: BRIGHTEST };

/** The light of the emissive models among some instances. */
export const glowsOfModels = (instances: readonly Instance[], fits: ArtFits): Glow[] =>
  instances.flatMap(({ model, at, scale: [, size], lit }) => {
    const glow = fits.get(model)?.glow;
    if (!glow || !lit) return [];
    const light = scale(glow, YIELD * size * size);
    return { at: add(at, [0, -size / 2, 0]), light: scale(light, Math.min(1, BRIGHTEST / Math.max(...light))) };
  });
