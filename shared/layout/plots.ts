import type { Building } from "../format/cell.ts";
import { makeFrame, type Placement, toWorld } from "../geometry/frame.ts";
import { PlanIndex } from "../geometry/planIndex.ts";
import { makeSolid, type Solid, solidsOverlap } from "../geometry/solid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";
import type { Layout } from "./layout.ts";
import type { LocalPart, ResolvedRecipe } from "./resolveRecipe.ts";

/** A box in a building's own frame. `at` is the centre of its base. */
export interface Extent {
  at: Vec3;
  size: Vec3;
}

/** Stands in for a building that has no recipe, or no parts. */
export const PLACEHOLDER: Extent = { at: [0, 0, 0], size: [5, 5, 5] };

function extentOfParts(parts: readonly LocalPart[]): Extent {
  if (parts.length === 0) return PLACEHOLDER;
  const lows = parts.map(({ at, size }) => [at[0] - size[0] / 2, at[1], at[2] - size[2] / 2]);
  const low = [0, 1, 2].map((axis) => Math.min(...lows.map((corner) => corner[axis])));
  const size = low.map((from, axis) => Math.max(...parts.map((part, i) => lows[i][axis] + part.size[axis])) - from);
  return { at: [low[0] + size[0] / 2, low[1], low[2] + size[2] / 2], size: size as Vec3 };
}

/** The box around all of a building's visible parts. */
export const extentOf = memoize(({ parts }: ResolvedRecipe) => extentOfParts(parts));

/** The box around the parts that collide, so that trim and awnings take no room from the neighbours. */
export const bulkOf = memoize(({ parts }: ResolvedRecipe) => {
  const solid = parts.filter(({ source }) => source.collides);
  return extentOfParts(solid.length > 0 ? solid : parts);
});

export type Stance = Pick<Building, "at" | "yaw" | "scale">;

export const placementOf = ({ at, yaw, scale }: Stance): Placement => ({ ...makeFrame(at, yaw), scale });

export function solidAt(stance: Stance, { at, size }: Extent): Solid {
  const stretched = size.map((side, axis) => side * Math.abs(stance.scale?.[axis] ?? 1)) as Vec3;
  // A building that is mirrored along Z has its front on the other side.
  const yaw = (stance.scale?.[2] ?? 1) < 0 ? stance.yaw + 180 : stance.yaw;
  return makeSolid(makeFrame(toWorld(placementOf(stance), at), yaw), stretched);
}

/** The ground that something takes up, as a slab at height 0, so that overlaps are judged in plan. */
export function plotAt(stance: Stance, extent: Extent): Solid {
  const { at, size, ...rest } = solidAt(stance, extent);
  return { ...rest, at: [at[0], 0, at[2]], size: [size[0], 1, size[2]] };
}

/** Automatic poles have none, since they give way to buildings; nor has a level's ground. */
export const takenPlots = memoize(
  ({ buildings, unplaced }: Layout) =>
    new PlanIndex([
      ...buildings
        .filter(({ automatic, boxes, meshes }) => !automatic && (boxes.length > 0 || meshes.length === 0))
        .map(({ source, resolved }) => plotAt(source, bulkOf(resolved))),
      ...unplaced.map((source) => plotAt(source, PLACEHOLDER)),
    ]),
);

/** Saved positions are rounded, so plots that were meant to touch may overlap by this much. */
export const SLACK = 0.01;

export const plotsClash = (p: Solid, q: Solid, gap: number): boolean => solidsOverlap(p, q, gap - SLACK);

export const isTaken = (plots: PlanIndex<Solid>, plot: Solid, gap = 0): boolean =>
  plots.near(plot, gap * Math.SQRT2).some((other) => plotsClash(plot, other, gap));

/** The base's four corners in order, then those above them. */
export function cornersOf(solid: Solid): Vec3[] {
  const [x, height, z] = [solid.size[0] / 2, solid.size[1], solid.size[2] / 2];
  return [0, height].flatMap((y) =>
    [
      [-x, -z],
      [x, -z],
      [x, z],
      [-x, z],
    ].map(([across, along]) => toWorld(solid, [across, y, along])),
  );
}
