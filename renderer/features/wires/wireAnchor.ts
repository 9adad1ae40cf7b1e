import type { WirePoint } from "../../../shared/format/cell.ts";
import { toLocal } from "../../../shared/geometry/frame.ts";
import { addScaled, dot, roundPoint, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import { hitFixing } from "../../editor/tools/hitTest.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";

export interface Anchor {
  point: WirePoint;
  at: Vec3;
}

/** Keeps the strands' curl out of a wall or the ground that the wire runs along. */
const STAND_OFF = 0.12;

/** In mid-air, as far from the camera as `near` is. */
export function freeAnchor({ ray }: PointerInput, near: Vec3): Anchor {
  const at = roundPoint(addScaled(ray.origin, ray.direction, dot(subtract(near, ray.origin), ray.direction)), 3);
  return { point: at, at };
}

/**
 * What a wire's point would hold on to under the pointer: a fixing, a building or the ground. With Ctrl, or over the
 * sky, it floats level with `near`. Automatic poles come and go with the style, so a point on one is not tied to it.
 */
export function anchorUnder(input: PointerInput, layout: Layout, near?: Vec3): Anchor | undefined {
  if (input.mod && near) return freeAnchor(input, near);
  const fixing = hitFixing(input, layout);
  if (fixing) return { point: fixing.owner.automatic ? roundPoint(fixing.at) : { fixing: fixing.id }, at: fixing.at };
  const hit = hitSurface(layout, input.ray);
  if (!hit) return near && freeAnchor(input, near);
  const at = roundPoint(addScaled(hit.at, hit.normal, STAND_OFF), 3);
  const owner = hit.box?.owner;
  return {
    point: owner && !owner.automatic ? { building: owner.id, at: roundPoint(toLocal(owner.frame, at), 3) } : at,
    at,
  };
}
