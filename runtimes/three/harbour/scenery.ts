// Colliders are made tile by tile as a load or a ball comes near, so a large cell costs no more than a small one.
import type { ColliderDesc, RigidBody } from "@dimforge/rapier3d-compat";
import { Matrix4, Quaternion, Vector3 } from "three";
import { buildingOf } from "../../../shared/format/links.ts";
import { toWorld } from "../../../shared/geometry/frame.ts";
import type { PlanBounds } from "../../../shared/geometry/planIndex.ts";
import { subtract, type Vec2, type Vec3 } from "../../../shared/geometry/vector.ts";
import { type Floater, poseAt } from "../../../shared/harbour/data.ts";
import { inPose, levelPose } from "../../../shared/harbour/pose.ts";
import { gridOf, withBasins } from "../../../shared/harbour/sea.ts";
import type { SiteBox } from "../../../shared/harbour/site.ts";
import { findById, sortedById } from "../../../shared/util/ids.ts";
import { toVector } from "./rapier.ts";
import { type Rig, STEP } from "./rig.ts";

const TILE = 16;
const TERRAIN_STEPS = 16;
/** Half the metres across which the ground drops into a basin. */
const QUAY_EDGE = 0.005;

function addGround({ rapier, world, data, site }: Rig, tile: PlanBounds): void {
  const ground = withBasins(site.ground, data.seas);
  const grids = data.seas.map(gridOf);
  const steps = site.ground.terrain ? TERRAIN_STEPS : 1;
  const linesOf = (from: number, edges: number[]): number[] =>
    [
      ...Array.from({ length: steps + 1 }, (_, i) => from + (TILE * i) / steps),
      ...edges.flatMap((edge) => [edge - QUAY_EDGE, edge + QUAY_EDGE]).filter((at) => at > from && at < from + TILE),
    ].sort((a, b) => a - b);
  const xs = linesOf(
    tile.minX,
    grids.flatMap(({ minX, maxX }) => [minX, maxX]),
  );
  const zs = linesOf(
    tile.minZ,
    grids.flatMap(({ minZ, maxZ }) => [minZ, maxZ]),
  );
  const points = zs.flatMap((z) => xs.flatMap((x) => subtract([x, ground(x, z), z], site.origin)));
  const indices = zs.slice(1).flatMap((_, row) =>
    xs.slice(1).flatMap((_, column) => {
      const [near, far] = [row * xs.length + column, (row + 1) * xs.length + column];
      return [near, far, near + 1, near + 1, far, far + 1];
    }),
  );
  world.createCollider(rapier.ColliderDesc.trimesh(new Float32Array(points), new Uint32Array(indices)));
}

/** The base's corners, and the top's: a ridge, where the box is a pitched roof. */
function cornersOf(box: SiteBox): Vec3[] {
  const [x, height, z] = [box.size[0] / 2, box.size[1], box.size[2] / 2];
  const reach = (half: number, pitch: "perX" | "perZ"): number =>
    Math.min(
      half,
      ...box.slopes.filter((slope) => slope[pitch] > 0).map((slope) => (slope.base - height) / slope[pitch]),
    );
  const ring = ([across, along]: Vec2, y: number): Vec3[] =>
    [-across, across].flatMap((u) => [-along, along].map((v) => toWorld(box, [u, y, v])));
  return [...ring([x, z], 0), ...ring([reach(x, "perX"), reach(z, "perZ")], height)];
}

function placeHull(rig: Rig, floater: Floater, time: number): [Vec3, Quaternion] {
  const { at, axes } = poseAt(rig.data, floater, time);
  const [x, y, z] = axes.map((axis) => new Vector3(...axis));
  return [subtract(at, rig.site.origin), new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, y, z))];
}

function hullOf(rig: Rig, floater: Floater): RigidBody {
  const known = rig.hulls.get(floater.id);
  if (known !== undefined) return rig.world.getRigidBody(known);
  const [at, turn] = placeHull(rig, floater, rig.step * STEP);
  const hull = rig.world.createRigidBody(
    rig.rapier.RigidBodyDesc.kinematicPositionBased()
      .setTranslation(...at)
      .setRotation(turn),
  );
  rig.hulls.set(floater.id, hull.handle);
  return hull;
}

function addBox(rig: Rig, box: SiteBox): void {
  const owner = buildingOf(box.id);
  const floater = findById(rig.data.floaters, owner);
  const place = (point: Vec3): Vec3 => (floater ? inPose(levelPose(floater), point) : subtract(point, rig.site.origin));
  const { ColliderDesc: Shapes } = rig.rapier;
  const half = ((box.yaw - (floater?.yaw ?? 0)) * Math.PI) / 360;
  const shape: ColliderDesc | null =
    box.slopes.length > 0
      ? Shapes.convexHull(new Float32Array(cornersOf(box).flatMap(place)))
      : Shapes.cuboid(box.size[0] / 2, box.size[1] / 2, box.size[2] / 2)
          .setTranslation(...place(toWorld(box, [0, box.size[1] / 2, 0])))
          .setRotation({ x: 0, y: Math.sin(half), z: 0, w: Math.cos(half) });
  if (shape) rig.owners.set(rig.world.createCollider(shape, floater && hullOf(rig, floater)).handle, owner);
}

const isNew = ({ built }: Rig, key: string): boolean => !built.has(key) && Boolean(built.add(key));

export function buildAround(rig: Rig, [x, , z]: Vec3): void {
  const [column, row] = [Math.floor(x / TILE), Math.floor(z / TILE)];
  if (!isNew(rig, `round ${column} ${row}`)) return;
  for (const minX of [-1, 0, 1].map((shift) => (column + shift) * TILE)) {
    for (const minZ of [-1, 0, 1].map((shift) => (row + shift) * TILE)) {
      if (!isNew(rig, `tile ${minX} ${minZ}`)) continue;
      const tile = { minX, minZ, maxX: minX + TILE, maxZ: minZ + TILE };
      addGround(rig, tile);
      for (const box of sortedById(rig.site.boxes.near(tile))) if (isNew(rig, box.id)) addBox(rig, box);
    }
  }
}

/** Floaters follow the sea, and nothing that hits them moves them. */
export function moveHulls(rig: Rig): void {
  for (const floater of rig.data.floaters) {
    if (!rig.hulls.has(floater.id)) continue;
    const [at, turn] = placeHull(rig, floater, (rig.step + 1) * STEP);
    hullOf(rig, floater).setNextKinematicTranslation(toVector(at));
    hullOf(rig, floater).setNextKinematicRotation(turn);
  }
}
