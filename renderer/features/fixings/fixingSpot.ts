import type { Spot } from "../../../shared/edits/fixings.ts";
import { spotOnSurface } from "../../../shared/edits/foundFixings.ts";
import type { FixingKind } from "../../../shared/format/recipe.ts";
import { directionToLocal, toLocal, toWorld } from "../../../shared/geometry/frame.ts";
import { add, addScaled, cross, length2, normalize, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import type { Box, PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { pointInBox } from "../../../shared/layout/resolveFixing.ts";
import { hitParts } from "../../../shared/layout/surface.ts";
import { snapOnPart } from "../../../shared/stringing/snapOnPart.ts";
import { findById } from "../../../shared/util/ids.ts";
import { currentProject } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { scopeOf } from "../../editor/state/view.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";

/** A fixing within this many metres of the top of its part is taken for a wall top. */
const WALL_TOP_BAND = 1.2;
const SNAP = { pixels: 9, metres: 0.35 };

export interface PlaceForFixing {
  owner: PlacedBuilding;
  box: Box;
  spot: Spot;
  /** In the world, as `surface` and `normal` are. */
  at: Vec3;
  /** The point of the part that it stands off. */
  surface: Vec3;
  normal: Vec3;
  /** The kind that suits the place. */
  kind: FixingKind;
}

/** Metres that the snap reaches at a point: a few pixels, and nothing while Ctrl is held. */
function reachAt(point: Vec3, { toPixel, ray, mod }: PointerInput): number {
  const across = normalize(cross(ray.direction, [0, 1, 0]), [1, 0, 0]);
  const [a, b] = [toPixel(point), toPixel(addScaled(point, across, SNAP.metres))];
  if (mod || !a || !b) return 0;
  return SNAP.metres * Math.min(1, SNAP.pixels / length2(b[0] - a[0], b[1] - a[1]));
}

/** Where a fixing would go for a point of a box's face. `also` is a place in the box to line up with. */
export function placeOn(box: Box, point: Vec3, normal: Vec3, input: PointerInput, also?: Vec3): PlaceForFixing {
  const { owner, local: part } = box;
  const { frame } = owner;
  // A model's own surface has no edges or middles to snap to.
  const { at, offset } = part.source.surface
    ? spotOnSurface({ at: point, normal, box })
    : snapOnPart(part, toLocal(frame, point), directionToLocal(frame, normal), reachAt(point, input), also);
  const belowTop = (1 - at[1]) * part.size[1];
  const kind =
    owner.kind === "pole" ? "insulator" : belowTop < WALL_TOP_BAND || part.slopes.length > 0 ? "wallTop" : "service";
  const surface = pointInBox(part, at);
  return {
    owner,
    box,
    spot: { part, at, offset },
    at: toWorld(frame, add(surface, offset)),
    surface: toWorld(frame, surface),
    normal,
    kind,
  };
}

/** Where a fixing would go on the surface under the pointer: on any building, or on `owner` alone. */
export function placeUnder(input: PointerInput, layout: Layout, owner?: PlacedBuilding): PlaceForFixing | undefined {
  const hit = hitParts(layout, input.ray, owner);
  return hit && placeOn(hit.box, hit.at, hit.normal, input);
}

/** The lines of its part that a place has snapped to, in the world. */
export function guidesOf({ owner, spot: { part, at } }: PlaceForFixing): Vec3[][] {
  const isSnapped = (axis: number): boolean => at[axis] % 0.5 === 0;
  return (part.source.surface || (part.slopes.length > 0 && at[1] !== 0) ? [] : [0, 1, 2]).flatMap((along) => {
    const others = [(along + 1) % 3, (along + 2) % 3];
    const isOnSurface = others.some((axis) => at[axis] % 1 === 0) && (along !== 1 || part.slopes.length === 0);
    if (!isOnSurface || !others.every(isSnapped)) return [];
    return [[0, 1].map((end) => toWorld(owner.frame, pointInBox(part, at.with(along, end) as Vec3)))];
  });
}

/** If a building cannot take a new fixing, this tells the user why. */
export function takesFixings(owner: PlacedBuilding): boolean {
  if (!owner.automatic || scopeOf() === "building" || findById(currentProject().recipes, owner.resolved.recipe.id))
    return true;
  notify(
    "warning",
    "This is the built-in pole",
    "Its recipe cannot be changed. Choose “This building” to change this pole alone.",
  );
  return false;
}
