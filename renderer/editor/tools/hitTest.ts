import type { Bounds } from "../../../shared/geometry/bounds.ts";
import { nearestShare } from "../../../shared/geometry/plan.ts";
import { coneMeetsBounds } from "../../../shared/geometry/rayBounds.ts";
import { distance, length2, mix, normalize, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { fixingBoundsOf } from "../../../shared/layout/buildingBounds.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import { hitParts } from "../../../shared/layout/surface.ts";
import { useView } from "../state/view.ts";
import type { PointerInput } from "./tool.ts";

export const POINT_REACH = 9;
const LINE_REACH = 6;
/** Something this close behind a surface still counts as in view, as a fixing on an edge does. */
const SEEN_THROUGH = 0.3;

interface Candidate<Item> {
  item: Item;
  at: Vec3;
  pixels: number;
}

/** False only if nothing within the bounds can be hit, as a point or as a line. It is quick, so ask it first. */
export const mayBeInReach = (bounds: Bounds, { ray, pixelAngle }: PointerInput): boolean =>
  coneMeetsBounds(ray, bounds, Math.max(POINT_REACH, LINE_REACH) * pixelAngle);

export function isInView(point: Vec3, { ray }: PointerInput, layout: Layout): boolean {
  if (point[1] > (ray.ceiling ?? Number.POSITIVE_INFINITY)) return false;
  const sight = { ...ray, direction: normalize(subtract(point, ray.origin)) };
  const hit = hitParts(layout, sight);
  return !hit || hit.distance > distance(point, ray.origin) - SEEN_THROUGH;
}

export function pixelsFrom(point: Vec3, input: PointerInput): number {
  const pixel = input.toPixel(point);
  return pixel ? length2(pixel[0] - input.pixel[0], pixel[1] - input.pixel[1]) : Number.POSITIVE_INFINITY;
}

function nearestInView<Item>(
  candidates: Candidate<Item>[],
  input: PointerInput,
  layout: Layout | undefined,
): Item | undefined {
  return candidates.sort((a, b) => a.pixels - b.pixels).find(({ at }) => !layout || isInView(at, input, layout))?.item;
}

/** The item whose point is nearest to the pointer. With a layout, points behind its boxes do not count. */
export function hitPoint<Item>(
  items: readonly Item[],
  pointOf: (item: Item) => Vec3 | undefined,
  input: PointerInput,
  layout?: Layout,
): Item | undefined {
  const candidates = items.flatMap((item): Candidate<Item>[] => {
    const at = pointOf(item);
    const pixels = at ? pixelsFrom(at, input) : POINT_REACH + 1;
    return at && pixels <= POINT_REACH ? [{ item, at, pixels }] : [];
  });
  return nearestInView(candidates, input, layout);
}

/** The fixings of the buildings that have any near the pointer. */
export const fixingsAround = (input: PointerInput, { buildings }: Layout): Fixing[] =>
  buildings.filter((building) => mayBeInReach(fixingBoundsOf(building), input)).flatMap(({ fixings }) => fixings);

export const hitFixing = (input: PointerInput, layout: Layout): Fixing | undefined =>
  hitPoint(fixingsAround(input, layout), ({ at }) => at, input, layout);

/** A line gives way to a fixing that can be clicked, which is the smaller target. */
export function isOverFixing(input: PointerInput, layout: Layout): boolean {
  return useView.getState().showFixings && hitFixing(input, layout) !== undefined;
}

/** Cuts off the part of a segment that is behind the camera. */
function visiblePart(a: Vec3, b: Vec3, { toPixel }: PointerInput): [Vec3, Vec3] | undefined {
  if (Boolean(toPixel(a)) === Boolean(toPixel(b))) return toPixel(a) && [a, b];
  const [seen, unseen] = toPixel(a) ? [a, b] : [b, a];
  let share = 0;
  for (let step = 0.5; step > 0.001; step /= 2) if (toPixel(mix(seen, unseen, share + step))) share += step;
  return [seen, mix(seen, unseen, share)];
}

/** The item with a polyline that passes nearest to the pointer. Cables are hit by their curves, not their mesh. */
export function hitLine<Item>(
  items: readonly Item[],
  linesOf: (item: Item) => readonly (readonly Vec3[])[],
  input: PointerInput,
  layout?: Layout,
): Item | undefined {
  const candidates: Candidate<Item>[] = [];
  const [x, y] = input.pixel;
  for (const item of items) {
    for (const line of linesOf(item)) {
      for (let i = 1; i < line.length; i++) {
        const ends = visiblePart(line[i - 1], line[i], input);
        const [p, q] = ends?.map(input.toPixel) ?? [];
        if (!ends || !p || !q) continue;
        const t = nearestShare(x, y, p, q);
        const pixels = length2(p[0] + (q[0] - p[0]) * t - x, p[1] + (q[1] - p[1]) * t - y);
        if (pixels <= LINE_REACH) candidates.push({ item, at: mix(ends[0], ends[1], t), pixels });
      }
    }
  }
  return nearestInView(candidates, input, layout);
}
