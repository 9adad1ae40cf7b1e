import type { Street } from "../format/cell.ts";
import { poleStemOf } from "../format/links.ts";
import { add, planDistance, scale, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { type Fixing, isLamp, type PlacedBuilding } from "../layout/placeBuilding.ts";
import { cupsOf } from "../layout/poleLines.ts";
import { legsNear, type StreetIndex } from "../layout/streets.ts";
import { compareText } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { SLACK, searchReach } from "./checks.ts";

/** A pole this close to a street's edge belongs to that street. */
const BESIDE_STREET = 3;
/** Poles of different streets are joined only round a corner, not across a block. */
const ROUND_A_CORNER = 20;
const MILLIMETRE = 1e-3;

interface Pole {
  building: PlacedBuilding;
  /** The midpoint of the pole's insulators. */
  at: Vec3;
  cups: readonly Fixing[];
  streets: Street[];
}

export interface LinePair {
  ends: [Fixing, Fixing];
  alongStreet: boolean;
}

const polesBeside = memoize((index: StreetIndex) =>
  memoize((building: PlacedBuilding): Pole | undefined => {
    const cups = cupsOf(building.fixings);
    if (cups.length === 0) return undefined;
    const at = scale(cups.map((cup) => cup.at).reduce(add), 1 / cups.length);
    return { building, at, cups, streets: legsNear(index, at, BESIDE_STREET).map(({ street }) => street) };
  }),
);

/** Left to right as seen along the line, tier by tier, so that wires run side by side and do not cross. */
function cupsInOrder({ cups, at }: Pole, [dx, , dz]: Vec3): Fixing[] {
  const aside = (cup: Fixing): number => (cup.at[0] - at[0]) * dz - (cup.at[2] - at[2]) * dx;
  const beyond = (gap: number): number => (Math.abs(gap) > MILLIMETRE ? gap : 0);
  return cups.toSorted((p, q) => beyond(q.at[1] - p.at[1]) || beyond(aside(p) - aside(q)) || compareText(p.id, q.id));
}

function pairCups(p: Pole, q: Pole): [Fixing, Fixing][] {
  const way = scale(add(q.at, scale(p.at, -1)), 1 / (planDistance(p.at, q.at) || 1));
  const [few, many] = [cupsInOrder(p, way), cupsInOrder(q, way)].sort((a, b) => a.length - b.length);
  return few.map((cup, i) => [cup, many[Math.floor(((i + 0.5) * many.length) / few.length)]]);
}

/** The same for two poles that a pole line joins. */
export function pairedCups(from: PlacedBuilding, to: PlacedBuilding, layout: Layout): [Fixing, Fixing][] {
  const [p, q] = [from, to].map(polesBeside(layout.streets));
  return p && q ? pairCups(p, q) : [];
}

export const isOnRight = ({ id }: PlacedBuilding): boolean => /-r\d+$/.test(id);

/** The poles on the two sides of a street are two lines. */
function mayBeJoined(p: PlacedBuilding, q: PlacedBuilding): boolean {
  if (q.kind !== "pole" || q.source.line !== undefined) return false;
  return !p.automatic || !q.automatic || isOnRight(p) === isOnRight(q) || poleStemOf(p.id) !== poleStemOf(q.id);
}

/**
 * The lines from a pole to those of its neighbours whose ids sort later. Two poles are joined unless a third is nearer
 * to both; along a street, only that street's poles count.
 */
export function linesFrom(building: PlacedBuilding, neighbours: readonly PlacedBuilding[], layout: Layout): LinePair[] {
  const poleOf = polesBeside(layout.streets);
  const p = poleOf(building);
  if (!p) return [];
  const around = neighbours.flatMap(
    (other) => (mayBeJoined(building, other) && isLamp(other) === isLamp(building) && poleOf(other)) || [],
  );
  return around.flatMap((q): LinePair[] => {
    const gap = planDistance(p.at, q.at);
    if (q.building.id <= p.building.id || gap > searchReach(layout) + SLACK) return [];
    const shared = p.streets.filter((street) => q.streets.includes(street));
    const alongStreet = shared.length > 0;
    if (!alongStreet && p.streets.length > 0 && q.streets.length > 0 && gap > ROUND_A_CORNER + SLACK) return [];
    const between = (other: Pole): boolean =>
      Math.max(planDistance(p.at, other.at), planDistance(q.at, other.at)) < gap - MILLIMETRE &&
      (!alongStreet || other.streets.some((street) => shared.includes(street)));
    return around.some(between) ? [] : pairCups(p, q).map((ends) => ({ ends, alongStreet }));
  });
}
