import { type Affine, composed, determinant, measuring, transformed, transformedBounds } from "../geometry/affine.ts";
import type { Bounds } from "../geometry/bounds.ts";
import { boundsOfLine, boundsOfPoint, type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { areaNormal, nearestOnTriangle } from "../geometry/triangle.ts";
import {
  add,
  addScaled,
  cross,
  direction,
  distance,
  lerp,
  magnitude,
  normalize,
  planDistance,
  scale,
  type Vec3,
} from "../geometry/vector.ts";
import type { Edge, Findable, Hit, Surfaces } from "./obstacles.ts";
import { type Corners, type Triangles, visitTriangles } from "./triangles.ts";

/** One copy of some triangles, where it stands. Copies share one tree, so moving one indexes nothing again. */
export interface PlacedMesh<Part> extends PlanBounds {
  minY: number;
  maxY: number;
  triangles: Triangles;
  toWorld: Affine;
  /** -1 where it is mirrored, which turns its triangles over. */
  hand: number;
  use: "solid" | "ground" | "road";
  /** Whether people can walk to a point of it. Absent if they can reach none. */
  isDeck?: (p: Vec3) => boolean;
  part: Part;
}

export function placeMesh<Part>(
  given: Pick<PlacedMesh<Part>, "triangles" | "toWorld" | "use" | "isDeck" | "part">,
): PlacedMesh<Part> {
  const { min, max } = transformedBounds(given.toWorld, given.triangles.bounds);
  return {
    ...given,
    ...boundsOfLine(min, max),
    minY: min[1],
    maxY: max[1],
    hand: Math.sign(determinant(given.toWorld)),
  };
}

/** Visits each triangle, with its corners where they stand. */
export function eachTriangleOf(
  { triangles, toWorld }: PlacedMesh<unknown>,
  visit: (a: Vec3, b: Vec3, c: Vec3) => void,
): void {
  const { positions, indices } = triangles;
  const corner = (i: number): Vec3 =>
    transformed(toWorld, [positions[indices[i] * 3], positions[indices[i] * 3 + 1], positions[indices[i] * 3 + 2]]);
  for (let i = 0; i < indices.length; i += 3) visit(corner(i), corner(i + 1), corner(i + 2));
}

/** Metres. A line that starts or ends this near to a triangle only touches it. */
const TOUCH = 1e-4;
const ORIGIN: Vec3 = [0, 0, 0];

const cornerOf = (c: Corners, index: number): Vec3 => [c[index * 3], c[index * 3 + 1], c[index * 3 + 2]];
const normalOf = (c: Corners): Vec3 => normalize(areaNormal(cornerOf(c, 0), cornerOf(c, 1), cornerOf(c, 2)));

/** Where the Z axis passes through a triangle, from either side; NaN if it misses. */
function depthOf(c: Corners): number {
  const u = c[3] * c[7] - c[4] * c[6];
  const v = c[6] * c[1] - c[7] * c[0];
  const w = c[0] * c[4] - c[1] * c[3];
  const sum = u + v + w;
  const slack = 1e-9 * Math.abs(sum);
  const misses = sum > 0 ? Math.min(u, v, w) < -slack : Math.max(u, v, w) > slack;
  return misses || Math.abs(sum) < 1e-12 ? Number.NaN : (u * c[2] + v * c[5] + w * c[8]) / sum;
}

/** The corners are across the plane, up, and along it. A corner in the plane counts as behind it, so no seam is lost. */
function edgeOf<Part>(c: Corners, length: number, { hand, use, part }: PlacedMesh<Part>): Edge<Part> | undefined {
  const ends: number[] = [];
  for (let i = 0; i < 9; i += 3) {
    const j = (i + 3) % 9;
    if (c[i] > 0 === c[j] > 0) continue;
    const t = c[i] / (c[i] - c[j]);
    ends.push(lerp(c[i + 2], c[j + 2], t), lerp(c[i + 1], c[j + 1], t));
  }
  if (ends.length === 0) return undefined;
  const first = ends[0] <= ends[2] ? 0 : 2;
  const { [first]: start, [first + 1]: startY, [2 - first]: end, [3 - first]: endY } = ends;
  if (end < 0 || start > length) return undefined;
  return {
    from: Math.max(0, start),
    to: Math.min(length, end),
    fromY: start < 0 ? lerp(startY, endY, start / (start - end)) : startY,
    toY: end > length ? lerp(startY, endY, (length - start) / (end - start)) : endY,
    up: normalOf(c)[1] * hand,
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
    const meshes = this.within(boundsOfLine(from, to), TOUCH, Math.min(from[1], to[1]), Math.max(from[1], to[1]));
    if (meshes.length === 0) return undefined;
    const way = direction(from, to);
    const side = normalize([way[2], 0, -way[0]], [1, 0, 0]);
    const up = cross(way, side);
    const frame = measuring(from, side, up, way);
    const window: Bounds = { min: [0, 0, TOUCH], max: [0, 0, distance(from, to) - TOUCH] };
    let part: Part | undefined;
    let normal = ORIGIN;
    let isBare = false;
    for (const mesh of meshes) {
      visitTriangles(mesh.triangles, composed(frame, mesh.toWorld), window, (corners, bare) => {
        const depth = depthOf(corners);
        if (!(depth > TOUCH && depth < window.max[2])) return;
        window.max[2] = depth;
        part = mesh.part;
        isBare = bare;
        normal = normalOf(corners);
      });
    }
    if (normal === ORIGIN) return undefined;
    const inWorld = addScaled(addScaled(scale(side, normal[0]), up, normal[1]), way, normal[2]);
    const depth = window.max[2];
    return {
      at: addScaled(from, way, depth),
      normal: scale(inWorld, normal[2] > 0 ? -1 : 1),
      distance: depth,
      part,
      isBare,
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
