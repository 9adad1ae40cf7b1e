import type { Winch } from "../../../shared/format/harbour.ts";
import { toLocal, toWorld } from "../../../shared/geometry/frame.ts";
import { add, addScaled, roundPoint, type Vec3 } from "../../../shared/geometry/vector.ts";
import { buildingsById, type Layout } from "../../../shared/layout/layout.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";

/** Metres above the ground or a roof at which a winch that has no beam to hang from is put. */
const HEADROOM = 8;
/** A part with this much air under it is a jib or a beam. */
const LEAST_DROP = 2;
const OFF_THE_WALL = 0.7;

/** A winch's `at` and `building` for a point of the world. */
export function heldAt(top: Vec3, building: string | undefined, layout: Layout): Pick<Winch, "at" | "building"> {
  const carrier = buildingsById(layout).get(building ?? "");
  return { at: roundPoint(carrier ? toLocal(carrier.frame, top) : top, 3), building: carrier?.id };
}

/** Metres of air under a point. */
export function dropUnder(top: Vec3, layout: Layout): number {
  return hitSurface(layout, { origin: add(top, [0, -0.01, 0]), direction: [0, -1, 0] })?.distance ?? 0;
}

/** Under the beam that the pointer is on, out from a wall, or else in the air above what it is on. */
export function winchSpot({ ray }: PointerInput, layout: Layout): { top: Vec3; building?: string } | undefined {
  const hit = hitSurface(layout, ray);
  if (!hit) return undefined;
  const { box, at, normal } = hit;
  const above = { top: add(at, [0, HEADROOM, 0]) };
  if (!box) return above;
  const building = box.owner.automatic ? undefined : box.owner.id;
  const local = toLocal(box, at);
  const isNarrow = (axis: number): boolean => box.size[axis] < 1.5;
  const inward = (axis: number): Vec3 => [0, 0, 0].with(axis, isNarrow(axis) ? 0 : local[axis]) as Vec3;
  const under = toWorld(box, add(inward(0), inward(2)));
  if (dropUnder(under, layout) >= LEAST_DROP) return { top: under, building };
  return normal[1] > 0.3 ? above : { top: addScaled(at, normal, OFF_THE_WALL), building };
}
