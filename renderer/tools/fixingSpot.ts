import type { Spot } from "../../shared/edits/fixings.ts";
import type { FixingKind } from "../../shared/format/recipe.ts";
import { directionToLocal, toLocal, toWorld } from "../../shared/geometry/frame.ts";
import { add, roundPoint, scale, type Vec3 } from "../../shared/geometry/vector.ts";
import type { Box, PlacedBuilding } from "../../shared/level/placeBuilding.ts";
import { fractionsInBox, pointInBox } from "../../shared/level/resolveFixing.ts";
import { hitBoxes } from "../../shared/level/surface.ts";
import type { PointerInput } from "./tool.ts";

/** Metres that a new fixing stands off its surface, so that cables clear the wall and its trim. */
const STAND_OFF = 0.15;
/** A fixing within this many metres of the top of its part is taken for a wall top. */
const WALL_TOP_BAND = 1.2;

export interface PlaceForFixing {
  owner: PlacedBuilding;
  spot: Spot;
  /** In the world. */
  at: Vec3;
  /** The kind that suits the place. */
  kind: FixingKind;
}

/** Where a fixing would go on the surface under the pointer. */
export function placeUnder(input: PointerInput, boxes: readonly Box[]): PlaceForFixing | undefined {
  const hit = hitBoxes(boxes, input.ray);
  if (!hit) return undefined;
  const { owner, local: part } = hit.box;
  const at = roundPoint(fractionsInBox(part, toLocal(owner.frame, hit.at)));
  const offset = roundPoint(scale(directionToLocal(owner.frame, hit.normal), STAND_OFF));
  const belowTop = (1 - at[1]) * part.size[1];
  const kind =
    owner.kind === "pole" ? "insulator" : belowTop < WALL_TOP_BAND || part.slopes.length > 0 ? "wallTop" : "service";
  return { owner, spot: { part, at, offset }, at: toWorld(owner.frame, add(pointInBox(part, at), offset)), kind };
}
