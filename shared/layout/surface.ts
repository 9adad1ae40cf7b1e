import { PlanIndex } from "../geometry/planIndex.ts";
import { rayMeetsBounds } from "../geometry/rayBounds.ts";
import { castRay, type Ray, TOUCH } from "../geometry/solid.ts";
import { addScaled, lerp, type Vec3 } from "../geometry/vector.ts";
import { MeshSurfaces } from "../obstacles/meshSurfaces.ts";
import { boxBoundsOf } from "./buildingBounds.ts";
import { FURTHEST_GROUND, type Ground, groundAlong, groundBends } from "./ground.ts";
import type { Layout } from "./layout.ts";
import type { Box, PlacedBuilding } from "./placeBuilding.ts";

export interface SurfaceHit {
  at: Vec3;
  normal: Vec3;
  distance: number;
  /** Undefined on the ground. */
  box?: Box;
}

/** The boxes that a ray could hit: those of every building whose bounds it crosses. */
export const boxesAlong = ({ buildings }: Layout, ray: Ray): Box[] =>
  buildings.filter((building) => rayMeetsBounds(ray, boxBoundsOf(building), TOUCH)).flatMap(({ boxes }) => boxes);

export function hitBoxes(boxes: readonly Box[], ray: Ray): (SurfaceHit & { box: Box }) | undefined {
  let nearest: (SurfaceHit & { box: Box }) | undefined;
  for (const box of boxes) {
    const hit = castRay(box, ray);
    if (!hit || hit.distance >= (nearest?.distance ?? Number.POSITIVE_INFINITY)) continue;
    const at = addScaled(ray.origin, ray.direction, hit.distance);
    if (at[1] <= (ray.ceiling ?? Number.POSITIVE_INFINITY)) nearest = { ...hit, box, at };
  }
  return nearest;
}

/** The metres along a ray between which it is under its ceiling. */
function uncutStretch({ origin, direction, ceiling = Number.POSITIVE_INFINITY }: Ray): [number, number] | undefined {
  const crossing = Math.min(FURTHEST_GROUND, (ceiling - origin[1]) / direction[1]);
  if (origin[1] > ceiling) return direction[1] < 0 ? [crossing, crossing + FURTHEST_GROUND] : undefined;
  return [0, direction[1] > 0 ? crossing : FURTHEST_GROUND];
}

/** How far along a ray the ground is first met, found between the bends of the ground under it. */
function distanceToGround(ground: Ground, { origin, direction }: Ray): number | undefined {
  const end = addScaled(origin, direction, FURTHEST_GROUND);
  const above = (t: number): number => lerp(origin[1], end[1], t) - groundAlong(ground, origin, end, t);
  const bends = groundBends(ground, origin, end, 0.002);
  const i = bends.findIndex((t, index) => index > 0 && above(t) <= 0 && above(bends[index - 1]) > 0);
  if (i < 0) return undefined;
  const [before, after] = [above(bends[i - 1]), above(bends[i])];
  return FURTHEST_GROUND * lerp(bends[i - 1], bends[i], before / (before - after));
}

export function hitGround(ground: Ground, ray: Ray): SurfaceHit | undefined {
  const [start = 0] = uncutStretch(ray) ?? [];
  const origin = addScaled(ray.origin, ray.direction, start);
  const onLevel = ground.level?.distanceAlong({ ...ray, origin });
  if (onLevel !== undefined)
    return { at: addScaled(origin, ray.direction, onLevel), normal: [0, 1, 0], distance: start + onLevel };
  const distance = distanceToGround(ground.level?.under ?? ground, ray);
  if (distance === undefined) return undefined;
  const [x, , z] = addScaled(ray.origin, ray.direction, distance);
  return { at: [x, ground(x, z), z], normal: [0, 1, 0], distance };
}

/**
 * The first part that a ray meets, as cables would meet it: by its triangles if it has them, else by its box. With
 * `owner`, only that building counts.
 */
export function hitParts(layout: Layout, ray: Ray, owner?: PlacedBuilding): (SurfaceHit & { box: Box }) | undefined {
  // Until its triangles have been read, a model's boxes stand for it.
  const boxes = (owner?.boxes ?? boxesAlong(layout, ray)).filter((box) => !box.coarse || box.owner.meshes.length === 0);
  const meshes = owner ? new PlanIndex(owner.meshes) : layout.meshes;
  const box = hitBoxes(boxes, ray);
  const stretch = uncutStretch(ray);
  if (!meshes || !stretch) return box;
  const [from, to] = stretch.map((along) => addScaled(ray.origin, ray.direction, along));
  const hit = new MeshSurfaces(meshes).cast(from, to);
  if (!hit?.part || (box && box.distance <= stretch[0] + hit.distance)) return box;
  return { at: hit.at, normal: hit.normal, distance: stretch[0] + hit.distance, box: hit.part };
}

/** The first part or ground that a ray meets. */
export function hitSurface(layout: Layout, ray: Ray): SurfaceHit | undefined {
  const [box, ground] = [hitParts(layout, ray), hitGround(layout.ground, ray)];
  if (box && layout.ground.level)
    return (box.box.local.source.surface ?? "solid") === "solid" ? box : { ...box, box: undefined };
  // A floater lies in a basin, where the ground is cut away.
  return box && (!ground || box.box.owner.source.float || box.distance <= ground.distance) ? box : ground;
}
