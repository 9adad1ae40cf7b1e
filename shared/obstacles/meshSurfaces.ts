import { type Affine, composed, determinant, inverted, measuring, transformedBounds } from "../geometry/affine.ts";
import type { Bounds } from "../geometry/bounds.ts";
import { boundsOfLine, boundsOfPoint, type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { areaNormal, nearestOnTriangle } from "../geometry/triangle.ts";
import {
  add,
  addScaled,
  distance,
  dot,
  lerp,
  magnitude,
  normalize,
  planDistance,
  scale,
  type Vec3,
} from "../geometry/vector.ts";
import { castOnTriangles, Probe } from "./castOnTriangles.ts";
import type { Edge, Findable, Hit, Surfaces } from "./obstacles.ts";
import type { Triangles } from "./triangles.ts";
import { type Corners, visitTriangles } from "./visitTriangles.ts";

/** One copy of some triangles, where it stands. Copies share one tree, so moving one indexes nothing again. */
export interface PlacedMesh<Part> extends PlanBounds {
  minY: number;
  maxY: number;
  triangles: Triangles;
  toWorld: Affine;
  toOwn: Affine;
  /** -1 where it is mirrored, which turns its triangles over. */
  hand: number;
  use: "solid" | "ground" | "road";
  /** Whether people can walk to a point of it. Absent if they can reach none. */
  isDeck?: (p: Vec3) => boolean;
  part: Part;
}

export function placeMesh<Part>({
  triangles,
  toWorld,
  use,
  isDeck,
  part,
}: Pick<PlacedMesh<Part>, "triangles" | "toWorld" | "use" | "isDeck" | "part">): PlacedMesh<Part> {
  const {
    min: [minX, minY, minZ],
    max: [maxX, maxY, maxZ],
  } = transformedBounds(toWorld, triangles.bounds);
  const [toOwn, hand] = [inverted(toWorld), Math.sign(determinant(toWorld))];
  return { minX, minY, minZ, maxX, maxY, maxZ, triangles, toWorld, toOwn, hand, use, isDeck, part };
}

/** Metres. A line that starts or ends this near to a triangle only touches it. */
const TOUCH = 1e-4;
const ORIGIN: Vec3 = [0, 0, 0];
const probe = new Probe();

const cornerOf = (c: Corners, index: number): Vec3 => [c[index * 3], c[index * 3 + 1], c[index * 3 + 2]];
const normalOf = (c: Corners): Vec3 => normalize(areaNormal(cornerOf(c, 0), cornerOf(c, 1), cornerOf(c, 2)));

/** The upward share of the triangle's normal. */
function upOf(c: Corners): number {
  const x = (c[4] - c[1]) * (c[8] - c[2]) - (c[5] - c[2]) * (c[7] - c[1]);
  const y = (c[5] - c[2]) * (c[6] - c[0]) - (c[3] - c[0]) * (c[8] - c[2]);
  const z = (c[3] - c[0]) * (c[7] - c[1]) - (c[4] - c[1]) * (c[6] - c[0]);
  const size = Math.sqrt(x * x + y * y + z * z);
  return size > 1e-12 ? y / size : 1;
}

/** The corners are across the plane, up, and along it. A corner in the plane counts as behind it, so no seam is lost. */
function edgeOf<Part>(c: Corners, length: number, { hand, use, part }: PlacedMesh<Part>): Edge<Part> | undefined {
  let start = Number.POSITIVE_INFINITY;
  let end = Number.NEGATIVE_INFINITY;
  let startY = 0;
  let endY = 0;
  for (let i = 0; i < 9; i += 3) {
    const j = (i + 3) % 9;
    if (c[i] > 0 === c[j] > 0) continue;
    const t = c[i] / (c[i] - c[j]);
    const along = lerp(c[i + 2], c[j + 2], t);
    const y = lerp(c[i + 1], c[j + 1], t);
    if (along < start) {
      start = along;
      startY = y;
    }
    if (along >= end) {
      end = along;
      endY = y;
    }
  }
  if (end < 0 || start > length) return undefined;
  return {
    from: Math.max(0, start),
    to: Math.min(length, end),
    fromY: start < 0 ? lerp(startY, endY, start / (start - end)) : startY,
    toY: end > length ? lerp(startY, endY, (length - start) / (end - start)) : endY,
    up: upOf(c) * hand,
    use,
    part,
  };
}

/** Triangles as obstacles. They stop a cable from either side. */
export class MeshSurfaces<Part> implements Surfaces<Part> {
  private readonly meshes: Findable<PlacedMesh<Part>>;

  constructor(meshes: Findable<PlacedMesh<Part>>) {
    this.meshes = meshes;
  }

  around(bounds: PlanBounds, reach: number): Surfaces<Part> {
    return new MeshSurfaces(new PlanIndex(this.meshes.near(bounds, reach)));
  }

  private within(bounds: PlanBounds, reach: number, low: number, high: number): PlacedMesh<Part>[] {
    return this.meshes.near(bounds, reach).filter(({ minY, maxY }) => minY <= high && maxY >= low);
  }

  cast(from: Vec3, to: Vec3): Hit<Part> | undefined {
    const length = distance(from, to);
    if (length <= 2 * TOUCH) return undefined;
    probe.x = from[0];
    probe.y = from[1];
    probe.z = from[2];
    probe.wayX = (to[0] - from[0]) / length;
    probe.wayY = (to[1] - from[1]) / length;
    probe.wayZ = (to[2] - from[2]) / length;
    probe.near = TOUCH;
    probe.far = length - TOUCH;
    const low = Math.min(from[1], to[1]);
    const high = Math.max(from[1], to[1]);
    let met: PlacedMesh<Part> | undefined;
    for (const mesh of this.meshes.near(boundsOfLine(from, to), TOUCH)) {
      if (mesh.minY <= high && mesh.maxY >= low && castOnTriangles(mesh.triangles, mesh.toOwn, probe)) met = mesh;
    }
    if (!met) return undefined;
    const way: Vec3 = [probe.wayX, probe.wayY, probe.wayZ];
    const normal: Vec3 = [probe.normalX, probe.normalY, probe.normalZ];
    return {
      at: addScaled(from, way, probe.far),
      normal: scale(normal, (dot(normal, way) > 0 ? -1 : 1) / magnitude(normal)),
      distance: probe.far,
      part: met.part,
      isBare: probe.isBare,
    };
  }

  nearest(p: Vec3, reach: number): Hit<Part> | undefined {
    const window: Bounds = { min: [-reach, -reach, -reach], max: [reach, reach, reach] };
    let best: Hit<Part> | undefined;
    for (const mesh of this.within(boundsOfPoint(p), reach, p[1] - reach, p[1] + reach)) {
      const fromPoint = mesh.toWorld.map((value, i) => (i < 9 ? value : value - p[i - 9]));
      visitTriangles(mesh.triangles, fromPoint, window, (c) => {
        const point = nearestOnTriangle(ORIGIN, cornerOf(c, 0), cornerOf(c, 1), cornerOf(c, 2));
        const gap = magnitude(point);
        if (gap >= window.max[0]) return;
        const normal = gap > TOUCH ? scale(point, -1 / gap) : scale(normalOf(c), mesh.hand);
        best = { at: add(p, point), normal, distance: gap, part: mesh.part };
        window.min.fill(-gap);
        window.max.fill(gap);
      });
    }
    return best;
  }

  section(a: Vec3, b: Vec3, low: number, high: number, into: Edge<Part>[]): void {
    const length = planDistance(a, b);
    const way: Vec3 = [(b[0] - a[0]) / length, 0, (b[2] - a[2]) / length];
    const frame = measuring([a[0], 0, a[2]], [way[2], 0, -way[0]], [0, 1, 0], way);
    const window: Bounds = { min: [0, low, 0], max: [0, high, length] };
    for (const mesh of this.within(boundsOfLine(a, b), TOUCH, low, high)) {
      visitTriangles(mesh.triangles, composed(frame, mesh.toWorld), window, (corners) => {
        const edge = edgeOf(corners, length, mesh);
        if (!edge) return;
        if (mesh.isDeck && edge.up > 0) {
          const middle = addScaled([a[0], (edge.fromY + edge.toY) / 2, a[2]], way, (edge.from + edge.to) / 2);
          if (mesh.isDeck(middle)) edge.use = "deck";
        }
        into.push(edge);
      });
    }
  }
}
