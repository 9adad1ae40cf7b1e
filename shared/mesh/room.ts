import { toLocal } from "../geometry/frame.ts";
import { polylineEnters, type Solid, topAt } from "../geometry/solid.ts";
import { addScaled, magnitude, type Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../level/ground.ts";
import type { Layout } from "../level/layout.ts";
import { boundsOfPath } from "../shapes/floor.ts";

/** No trait reaches further than this from its cable. */
const REACH = 3;
/** Room is measured only at a line's points, so some is kept for the stretches between them. */
const USABLE = 0.7;

/** Never more than the true distance. */
function gapTo(solid: Solid, p: Vec3): number {
  const [x, y, z] = toLocal(solid, p);
  let above = y - solid.size[1];
  if (solid.slopes.length > 0) {
    const steepest = Math.max(...solid.slopes.map(({ perX, perZ }) => perX * perX + perZ * perZ));
    above = Math.max(above, (p[1] - topAt(solid, p)) / Math.sqrt(1 + steepest));
  }
  const aside = (offset: number, size: number): number => Math.max(0, Math.abs(offset) - size / 2);
  const beside = magnitude([aside(x, solid.size[0]), Math.max(0, -y, y - solid.size[1]), aside(z, solid.size[2])]);
  return Math.max(beside, above);
}

/** The free space round one piece of cable. Boxes are looked up only if a trait asks. */
export class Room {
  readonly ground: Ground;
  private readonly find: () => Solid[];
  private found: Solid[] | undefined;

  constructor(layout: Layout, points: readonly Vec3[]) {
    this.ground = layout.ground;
    this.find = () => layout.boxes.near(boundsOfPath(points), REACH);
  }

  private get boxes(): Solid[] {
    this.found ??= this.find();
    return this.found;
  }

  /** Metres to the nearest box, if that is under `most`. */
  around(p: Vec3, most = REACH): number {
    let least = most;
    for (const box of this.boxes) {
      const isFar = Math.max(box.minX - p[0], p[0] - box.maxX, box.minZ - p[2], p[2] - box.maxZ) >= least;
      if (!isFar) least = Math.min(least, gapTo(box, p));
    }
    return least;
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
    return polylineEnters(this.boxes, points);
  }
}
