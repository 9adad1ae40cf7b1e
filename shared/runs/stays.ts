import { toWorld } from "../geometry/frame.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { add, addScaled, direction, magnitude, mix, normalize } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import type { PlacedLine } from "../layout/poleLines.ts";
import { legsNear } from "../layout/streets.ts";
import type { Cable } from "../stringing/cable.ts";
import { eachState, looseEnd, namedCable } from "./looseEnd.ts";

/** The least pull, as a share of one span's, that calls for a stay. It is a corner of about 15 degrees. */
const LEAST_PULL = 0.25;
/** Shares of the pole's height: where a stay is fixed, and how far out it may be anchored, the best first. */
const FIXED_AT = 0.85;
const ANCHORED_AT = [0.55, 0.35, 0.2];

/** The way out from each end and corner of a line, against the pull of its conductors. */
export function stayedPoles({ line, poles }: PlacedLine): { pole: PlacedBuilding; out: Vec3 }[] {
  if (!line.stays) return [];
  const isLoop = poles[0] === poles.at(-1);
  return poles.slice(0, isLoop ? -1 : undefined).flatMap((pole, i) => {
    const others = [poles[i - 1] ?? (isLoop ? poles.at(-2) : undefined), poles[i + 1]].filter(
      (other) => other !== undefined,
    );
    const flat = ({ frame: { at } }: PlacedBuilding): Vec3 => [at[0], 0, at[2]];
    const out = others.map((other) => direction(flat(other), flat(pole))).reduce(add, [0, 0, 0]);
    return magnitude(out) < LEAST_PULL ? [] : [{ pole, out: normalize(out) }];
  });
}

/** A taut wire from a pole to the ground. Undefined where there is no room for one off the street. */
export function stayOf(name: string, pole: PlacedBuilding, out: Vec3, layout: Layout, seed: number): Cable | undefined {
  const { obstacles, ground } = layout;
  const height = Math.max(1, ...pole.fixings.map(({ local }) => local.at[1]));
  const top = addScaled(toWorld(pole.frame, [0, FIXED_AT * height, 0]), out, 0.1);
  for (const share of ANCHORED_AT) {
    const [x, , z] = addScaled(pole.frame.at, out, share * height);
    const foot: Vec3 = [x, ground(x, z), z];
    if (legsNear(layout.streets, foot, 0).length > 0) continue;
    if (foot[1] > top[1] - 1 || obstacles.cast(mix(top, foot, 0.25), foot)) continue;
    const [from, to] = [looseEnd(`${name}/top`, top), looseEnd(`${name}/foot`, foot, obstacles)];
    return { ...namedCable(name, seed, "stay", from, to), fate: "hold", sags: eachState(() => 0) };
  }
  return undefined;
}
