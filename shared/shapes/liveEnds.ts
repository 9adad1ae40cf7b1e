import type { Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { legsNear } from "../layout/streets.ts";
import { type Cable, lookOf } from "../stringing/cable.ts";
import { damageRoll } from "../stringing/states.ts";
import type { CableShape } from "./shapeCable.ts";

/** The sparking tip of a tail. */
export interface LiveEnd {
  /** The cable's id. */
  cable: string;
  at: Vec3;
  /** With the step, this decides the bursts. The cable's vertices carry the same number. */
  phase: number;
  /** It has one of the cell's two lights. */
  light: boolean;
}

export const MOST_LIGHTS = 2;
/** Metres from a street's edge that still count as beside it. */
const BESIDE = 3;
/** An end this far above the ground is on a roof, where its pool would not show from the street. */
const ON_A_ROOF = 1;

export const phaseOf = (cable: Cable): number => lookOf(cable) >>> 16;

/** The lowest ranks get the lights. */
export interface RankedEnd {
  rank: number;
  end: LiveEnd;
}

/** The lights go to the designer's choices, then to ends on or beside a street; among equals, to the lowest rolls. */
export function rankEnds(shapes: readonly CableShape[], { streets, ground }: Layout): RankedEnd[] {
  const ranked: RankedEnd[] = [];
  for (const { cable, pieces } of shapes) {
    const at = pieces.find(({ role }) => role === "tail")?.points.at(-1);
    if (!at) continue;
    const isByStreet = at[1] - ground(at[0], at[2]) < ON_A_ROOF && legsNear(streets, at, BESIDE).length > 0;
    const rank = (cable.choice?.light ? 0 : isByStreet ? 1 : 2) + damageRoll(cable);
    ranked.push({ rank, end: { cable: cable.id, at, phase: phaseOf(cable), light: false } });
  }
  return ranked;
}

export const firstForLights = (ends: readonly RankedEnd[]): RankedEnd[] =>
  ends.toSorted((p, q) => p.rank - q.rank).slice(0, MOST_LIGHTS);

export function findLiveEnds(shapes: readonly CableShape[], layout: Layout): LiveEnd[] {
  const found = rankEnds(shapes, layout);
  for (const { end } of firstForLights(found)) end.light = true;
  return found.map(({ end }) => end);
}
