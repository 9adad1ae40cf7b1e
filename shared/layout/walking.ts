import { toLocal, toWorld } from "../geometry/frame.ts";
import { boundsOfPoint } from "../geometry/planIndex.ts";
import { type Solid, topAt } from "../geometry/solid.ts";
import { addScaled, clamp, length2, type Vec3 } from "../geometry/vector.ts";
import { MeshSurfaces } from "../obstacles/meshSurfaces.ts";
import type { Hit } from "../obstacles/obstacles.ts";
import type { Layout } from "./layout.ts";

export const EYE_HEIGHT = 1.7;
/** Wide enough that the camera's near plane stays out of walls. */
export const BODY_RADIUS = 0.4;
const HEAD_HEIGHT = 1.85;
const HIGHEST_STEP = 0.4;
/** A kit's kerbs and stairs are often higher than real ones. */
const HIGHEST_LEVEL_STEP = 0.6;
/** Shorter than the body, so that no wall is thin enough to be stepped through. */
const STRIDE = 0.15;

function obstaclesAt(layout: Layout, feet: Vec3): Solid[] {
  return layout.boxes
    .near(boundsOfPoint(feet), BODY_RADIUS)
    .filter(
      ({ at, size, coarse }) => !coarse && at[1] < feet[1] + HEAD_HEIGHT && at[1] + size[1] > feet[1] + HIGHEST_STEP,
    );
}

/** From the nearest point of a solid's footprint to `p`, in the solid's own frame. */
function gapTo(solid: Solid, p: Vec3): { local: Vec3; x: number; z: number; size: number } {
  const local = toLocal(solid, p);
  const [x, z] = [0, 2].map((axis) => local[axis] - clamp(local[axis], -solid.size[axis] / 2, solid.size[axis] / 2));
  return { local, x, z, size: length2(x, z) };
}

/** A walker who is already inside a box, because the box was placed on them, may walk out of it. */
function pushedOut(feet: Vec3, solid: Solid): Vec3 {
  const { local, x, z, size } = gapTo(solid, feet);
  if (size === 0 || size >= BODY_RADIUS) return feet;
  const push = BODY_RADIUS / size - 1;
  return toWorld(solid, [local[0] + x * push, local[1], local[2] + z * push]);
}

/** On the ground, or on a box that is low enough to step onto. */
function standing(layout: Layout, feet: Vec3): Vec3 {
  const tops = layout.boxes
    .near(boundsOfPoint(feet), BODY_RADIUS)
    .filter((box) => !box.coarse && gapTo(box, feet).size < BODY_RADIUS)
    .map((box) => topAt(box, feet))
    .filter((top) => top <= feet[1] + HIGHEST_STEP);
  const below = layout.meshes && layout.obstacles.beneath([feet[0], feet[1] + HIGHEST_LEVEL_STEP, feet[2]]);
  return [feet[0], Math.max(below?.at[1] ?? layout.ground(feet[0], feet[2]), ...tops), feet[2]];
}

/** The triangles that are nearest to the body's knees or head, if any are too near. */
function meshInTheWay({ meshes }: Layout, [x, y, z]: Vec3, reach: number): Hit<unknown> | undefined {
  if (!meshes) return undefined;
  const surfaces = new MeshSurfaces(meshes);
  const heights = [HIGHEST_LEVEL_STEP + BODY_RADIUS, HEAD_HEIGHT - BODY_RADIUS];
  return heights.map((height) => surfaces.nearest([x, y + height, z], reach)).find(Boolean);
}

function pushedOffMeshes(layout: Layout, feet: Vec3): Vec3 {
  const hit = meshInTheWay(layout, feet, BODY_RADIUS);
  return hit ? addScaled(feet, [hit.normal[0], 0, hit.normal[2]], BODY_RADIUS - hit.distance) : feet;
}

export const hasRoomToStand = (layout: Layout, feet: Vec3): boolean =>
  obstaclesAt(layout, feet).every((solid) => gapTo(solid, feet).size > BODY_RADIUS * 0.9) &&
  !meshInTheWay(layout, feet, BODY_RADIUS * 0.8);

/** Where the feet end up after trying to go (dx, dz). They slide along walls. */
export function walk(layout: Layout, from: Vec3, dx: number, dz: number): Vec3 {
  const strides = Math.ceil(length2(dx, dz) / STRIDE);
  let feet = standing(layout, from);
  for (let i = 0; i < strides; i++) {
    const wanted: Vec3 = [feet[0] + dx / strides, feet[1], feet[2] + dz / strides];
    const next = pushedOffMeshes(layout, obstaclesAt(layout, wanted).reduce(pushedOut, wanted));
    // In a gap narrower than the walker, one wall would push the walker into the other.
    if (hasRoomToStand(layout, next) || !hasRoomToStand(layout, feet)) feet = standing(layout, next);
  }
  return feet;
}
