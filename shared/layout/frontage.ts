import type { Building, Street } from "../format/cell.ts";
import type { Recipe } from "../format/recipe.ts";
import { makeFrame, toWorld, yawAlong } from "../geometry/frame.ts";
import { distanceBetweenSegments, distanceToSegment, nearestShare } from "../geometry/plan.ts";
import { containsPoint, type Solid } from "../geometry/solid.ts";
import { length2, lerp, round, roundPoint, type Vec2, type Vec3 } from "../geometry/vector.ts";
import { displayName, newId } from "../util/ids.ts";
import type { Layout } from "./layout.ts";
import { bulkOf, cornersOf, isTaken, plotAt, plotsClash, SLACK, takenPlots } from "./plots.ts";
import { resolveRecipe } from "./resolveRecipe.ts";
import { legsNear, type StreetLeg } from "./streets.ts";

export interface Lining {
  /** As seen along the way that the street is drawn. */
  sides: "both" | "left" | "right";
  /** Metres from the kerb to the buildings' fronts. */
  setback: number;
  /** Metres between neighbours. */
  gap: number;
}

/** Metres to move on when nothing fits. */
const SEARCH_STEP = 0.5;
/** These limits keep lining a street quick, however long it is. */
const MOST_BUILDINGS = 2_000;
const MOST_TRIES = 100_000;

const legLength = (a: Vec2, b: Vec2): number => length2(b[0] - a[0], b[1] - a[1]);

function crowdsStreet(plot: Solid, { a, b, street }: StreetLeg, setback: number): boolean {
  const corners = cornersOf(plot).map(([x, , z]): Vec2 => [x, z]);
  const room = street.width / 2 + setback - SLACK;
  return (
    containsPoint(plot, [a[0], plot.size[1] / 2, a[1]]) ||
    [0, 1, 2, 3].some((i) => distanceBetweenSegments(corners[i], corners[(i + 1) % 4], a, b) < room)
  );
}

/** Each kerb as a path with the street on its right, which is the side that a building's front (+Z) faces. */
function kerbsOf({ points }: Street, sides: Lining["sides"]): [Vec2, Vec2][] {
  const legs = (way: Vec2[]): [Vec2, Vec2][] => way.slice(1).map((b, i) => [way[i], b]);
  return [...(sides === "right" ? [] : legs(points)), ...(sides === "left" ? [] : legs(points.toReversed()))];
}

/** New buildings that face the streets, on every plot that is free of buildings and of paving. */
export function lineStreets(
  streets: readonly Street[],
  layout: Layout,
  recipes: readonly Recipe[],
  { sides, setback, gap }: Lining,
  random: () => number = Math.random,
): Building[] {
  const added: { building: Building; plot: Solid }[] = [];
  const isFree = (plot: Solid): boolean =>
    !layout.streets.near(plot, setback).some((leg) => crowdsStreet(plot, leg, setback)) &&
    !isTaken(takenPlots(layout), plot, gap) &&
    !added.findLast((other) => plotsClash(plot, other.plot, gap));
  let tries = 0;

  function lineKerb(a: Vec2, b: Vec2, aside: number): void {
    const frame = makeFrame([a[0], 0, a[1]], yawAlong(b[0] - a[0], b[1] - a[1]));
    const yaw = round(frame.yaw);
    /** Gives the width that it took up, or undefined if it does not fit. */
    function tryAt(along: number, recipe: Recipe): number | undefined {
      const bulk = bulkOf(resolveRecipe(recipe));
      const [width, , depth] = bulk.size;
      const [x, , z] = toWorld(frame, [along + width / 2 - bulk.at[0], 0, -aside - depth / 2 - bulk.at[2]]);
      const at = roundPoint([x, layout.ground(x, z), z], 3);
      const plot = plotAt({ at, yaw }, bulk);
      if (along + width > legLength(a, b) + 1e-6 || !isFree(plot)) return undefined;
      added.push({ building: { id: newId(displayName(recipe), random), recipe: recipe.id, at, yaw }, plot });
      return width;
    }
    for (let along = 0; along < legLength(a, b) && added.length < MOST_BUILDINGS && tries++ < MOST_TRIES; ) {
      // The neighbour's recipe is tried last, so that identical buildings seldom stand side by side.
      const neighbour = recipes.findIndex(({ id }) => id === added.at(-1)?.building.recipe);
      const first = neighbour + 1 + Math.floor(random() * (recipes.length - (neighbour < 0 ? 0 : 1)));
      let width: number | undefined;
      for (let i = 0; i < recipes.length; i++) width ??= tryAt(along, recipes[(first + i) % recipes.length]);
      along += width === undefined ? SEARCH_STEP : width + gap;
    }
  }

  for (const street of streets) {
    for (const [a, b] of kerbsOf(street, sides)) lineKerb(a, b, street.width / 2 + setback);
  }
  return added.map(({ building }) => building);
}

/** The yaw that turns a building's front to the nearest street whose kerb is within `reach`. */
export function yawFacingStreet({ streets }: Layout, at: Vec3, reach: number): number | undefined {
  const [x, , z] = at;
  const fromKerb = ({ a, b, street }: StreetLeg): number => distanceToSegment(x, z, a, b) - street.width / 2;
  const [leg] = legsNear(streets, at, reach).sort((p, q) => fromKerb(p) - fromKerb(q));
  if (!leg) return undefined;
  const { a, b } = leg;
  const share = nearestShare(x, z, a, b);
  const [dx, dz] = [b[0] - a[0], b[1] - a[1]];
  const way = (lerp(a[1], b[1], share) - z) * dx - (lerp(a[0], b[0], share) - x) * dz < 0 ? -1 : 1;
  return round(yawAlong(dx * way, dz * way));
}
