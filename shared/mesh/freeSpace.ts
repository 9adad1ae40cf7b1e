import { toLocal } from "../geometry/frame.ts";
import { PlanIndex } from "../geometry/planIndex.ts";
import { polylineEnters, type Solid, topAt } from "../geometry/solid.ts";
import { addScaled, magnitude, type Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import type { Layout } from "../layout/layout.ts";
import { MeshSurfaces } from "../obstacles/meshSurfaces.ts";
import { Obstacles } from "../obstacles/obstacles.ts";
import { boundsOfPath } from "../shapes/floor.ts";

/** No trait reaches further than this from its cable. */
const REACH = 3;
/** Free space is measured only at a line's points, so a margin is left for the stretches between them. */
const USABLE = 0.7;

/** A level's floor is triangles like any other. */
const NO_GROUND: Ground = () => Number.NEGATIVE_INFINITY;

const aside = (offset: number, size: number): number => Math.max(0, Math.abs(offset) - size / 2);

/** Never more than the true distance. */
function gapTo(solid: Solid, p: Vec3): number {
  const { size, slopes } = solid;
  const { 0: x, 1: y, 2: z } = toLocal(solid, p);
  const beside = magnitude([aside(x, size[0]), Math.max(0, -y, y - size[1]), aside(z, size[2])]);
  if (slopes.length === 0) return beside;
  let steepest = 0;
  for (const { perX, perZ } of slopes) steepest = Math.max(steepest, perX * perX + perZ * perZ);
  return Math.max(beside, (p[1] - topAt(solid, p)) / Math.sqrt(1 + steepest));
}

/** The free space round one piece of cable. Boxes are looked up only if a trait asks. */
export class FreeSpace {
  readonly ground: Ground;
  private readonly layout: Layout;
  private readonly points: readonly Vec3[];
  private found: Solid[] | undefined;
  private foundMeshes: Obstacles<unknown> | undefined;

  constructor(layout: Layout, points: readonly Vec3[]) {
    this.ground = layout.ground.level ? NO_GROUND : layout.ground;
    this.layout = layout;
    this.points = points;
  }

  private get boxes(): Solid[] {
    this.found ??= this.layout.boxes.near(boundsOfPath(this.points), REACH).filter(({ coarse }) => !coarse);
    return this.found;
  }

  private get meshes(): Obstacles<unknown> | undefined {
    const { meshes } = this.layout;
    if (!meshes || this.foundMeshes) return this.foundMeshes;
    const nearby = new PlanIndex(meshes.near(boundsOfPath(this.points), REACH));
    this.foundMeshes = new Obstacles([new MeshSurfaces(nearby)]);
    return this.foundMeshes;
  }

  /** Metres to the nearest box or triangle, if that is under `most`. */
  around(p: Vec3, most = REACH): number {
    const { 0: x, 1: y, 2: z } = p;
    let least = most;
    for (const box of this.boxes) {
      if (y - box.at[1] - box.size[1] >= least) continue;
      if (box.minX - x >= least || x - box.maxX >= least || box.minZ - z >= least || z - box.maxZ >= least) continue;
      least = Math.min(least, gapTo(box, p));
    }
    return this.meshes?.nearest(p, least)?.distance ?? least;
  }

  /** Moves a point by as much of `offset` as there is room for, and no lower than the ground. */
  moved(p: Vec3, offset: Vec3, radius: number): Vec3 {
    const size = magnitude(offset);
    if (size < 1e-9) return p;
    const free = USABLE * Math.max(0, this.around(p, size / USABLE + radius) - radius);
    const to = addScaled(p, offset, Math.min(1, free / size));
    to[1] = Math.max(to[1], Math.min(p[1], this.ground(to[0], to[2]) + radius + 0.01));
    return to;
  }

  blocks(points: readonly Vec3[]): boolean {
    return polylineEnters(this.boxes, points) || this.meshes?.hit(points) !== undefined;
  }
}
