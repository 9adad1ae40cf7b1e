// What the mesh tells the shader. Games rely on these numbers: see docs/export.md.
import { clamp } from "../geometry/vector.ts";

export const KIND = { cable: 0, glowing: 1, hanger: 2, spark: 3 } as const;
export type Kind = (typeof KIND)[keyof typeof KIND];

/** A UV component is a 12-bit integer minus this, which a half float holds exactly. */
export const UV_BIAS = 2047;
export const ALONG_PER_METRE = 32;
export const MOST_ALONG = 4095 / ALONG_PER_METRE;

/** A vertex of the spark kind holds `4 * sprite + corner` in place of a distance. Sprites 0 to 11 are the streaks. */
export const STREAKS = 12;
export const SPRITE = { crackle: STREAKS, halo: STREAKS + 1 } as const;

/** A glowing vertex whose code is this many 255ths or more is a lantern's paper, with a rib between each two steps. */
export const PAPER_CODE = 243;
/** Such a code has no room for a radius, so all paper is taken to have this one, and a much smaller lantern has no ribs. */
export const PAPER_RADIUS = 0.15;

/** From 1 mm to 1.024 m, in steps that an 8-bit colour channel keeps. */
export const radiusCode = (radius: number): number => clamp(Math.round(Math.log2(radius * 1000) * 25.5), 0, 255) / 255;
