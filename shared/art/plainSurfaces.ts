// Turns a mesh for the cable shader into surfaces that a standard material draws as it would be drawn at rest.

import { dot, mix, round, type Vec2, type Vec3 } from "../geometry/vector.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { ALONG_PER_METRE, KIND, UV_BIAS } from "../shader/layout.ts";
import type { Skin } from "./skin.ts";
import { type ArtSurface, faceOf, trianglesOf, vectorAt } from "./surface.ts";

/** What one standard material stands for. */
export interface PlainLook {
  /** `cable` is the cable and its strands, `sheet` is seen from both sides, and `solid` is the rest. */
  part: "cable" | "sheet" | "solid";
  glows: boolean;
  color: Vec3;
}

export interface PlainSurface {
  look: PlainLook;
  surface: ArtSurface;
}

const MOST_SIDES = 64;
/** A blend between two colours is drawn in shades of about this many to a channel. */
const SHADES = 8;

const kindOf = ({ uv0 }: MeshData, vertex: number): number => (uv0[2 * vertex + 1] + UV_BIAS) >> 10;
const alongOf = ({ uv0 }: MeshData, vertex: number): number => (uv0[2 * vertex] + UV_BIAS) / ALONG_PER_METRE;
const colorOf = ({ colors }: MeshData, vertex: number): Vec3 => vectorAt(colors.subarray(4 * vertex), 0);

/** For each vertex of a ring, its share of the way round. A ring's normals turn by equal steps, and come full circle. */
function sharesAround(mesh: MeshData): Float32Array {
  const count = mesh.positions.length / 3;
  const shares = new Float32Array(count).fill(Number.NaN);
  const turn = (a: number, b: number): number => dot(vectorAt(mesh.normals, a), vectorAt(mesh.normals, b));
  for (let first = 0; first < count - 2; first++) {
    const step = turn(first, first + 1);
    const sides = Math.round((2 * Math.PI) / Math.acos(step));
    const last = first + sides - 1;
    if (!(sides >= 3 && sides <= MOST_SIDES && last < count && Math.abs(turn(last, first) - step) < 1e-3)) continue;
    if (alongOf(mesh, first) !== alongOf(mesh, last)) continue;
    for (let side = 0; side < sides; side++) shares[first + side] = side / sides;
    first = last;
  }
  return shares;
}

/** u runs along, in metres or in copies of the texture, and v once round. */
function tubeUvs(alongs: number[], shares: number[], skin: Skin | undefined): Vec2[] {
  const crossesSeam = Math.max(...shares) - Math.min(...shares) > 0.5;
  const { repeat, twist } = skin ?? { repeat: 1, twist: 0 };
  // Whole copies are taken off, since Unreal keeps UVs as half floats.
  const start = skin ? Math.min(...alongs) : 0;
  return alongs.map((along, i) => [
    along * repeat - Math.floor(start * repeat),
    shares[i] + (crossesSeam && shares[i] < 0.5 ? 1 : 0) + along * twist - Math.floor(start * twist),
  ]);
}

/** In metres, seen along the axis that the triangle faces most. */
function boxUvs(points: Vec3[], face: Vec3): Vec2[] {
  const sizes = face.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const uvs = points.map(([x, y, z]): Vec2 => (axis === 1 ? [x, z] : [axis === 0 ? z : x, -y]));
  return uvs.map(([u, v]) => [u - Math.floor(uvs[0][0]), v - Math.floor(uvs[0][1])]);
}

/** Both triangles of a tube's face get the same shade. */
function shadeOf(mesh: MeshData, corners: number[]): Vec3 {
  const [a, b] = [colorOf(mesh, Math.min(...corners)), colorOf(mesh, Math.max(...corners))];
  const isEven = corners.every((corner) => kindOf(mesh, corner) !== KIND.cable) || a.every((part, i) => part === b[i]);
  const shade = (channel: number): number => (Math.round(Math.sqrt(channel) * SHADES) / SHADES) ** 2;
  const darker = a[0] + a[1] + a[2] < b[0] + b[1] + b[2] ? a : b;
  return (isEven ? darker : mix(a, b, 0.5).map(shade)).map((channel) => round(channel)) as Vec3;
}

class SurfaceBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly indices: number[] = [];
  /** By a vertex of the source: its latest copy here. */
  private readonly copies = new Map<number, number>();

  corner(vertex: number, at: Vec3, normal: Vec3, [u, v]: Vec2): void {
    let copy = this.copies.get(vertex);
    if (copy === undefined || this.uvs[2 * copy] !== u || this.uvs[2 * copy + 1] !== v) {
      copy = this.uvs.length / 2;
      this.copies.set(vertex, copy);
      this.positions.push(...at);
      this.normals.push(...normal);
      this.uvs.push(u, v);
    }
    this.indices.push(copy);
  }

  finish(): ArtSurface {
    const [positions, normals, uv0] = [this.positions, this.normals, this.uvs].map((list) => new Float32Array(list));
    return { positions, normals, uv0, indices: new Uint32Array(this.indices) };
  }
}

/** Two faces in one place would fight in an engine that draws both sides. Gives each pair's first, and its second. */
function findSheets(mesh: MeshData, shares: Float32Array): { fronts: Set<number>; backs: Set<number> } {
  const [fronts, backs] = [new Set<number>(), new Set<number>()];
  const seen = new Map<string, number>();
  for (const [index, corners] of [...trianglesOf(mesh)].entries()) {
    if (corners.every((corner) => shares[corner] >= 0)) continue;
    const place = corners
      .map((corner) => vectorAt(mesh.positions, corner).join())
      .sort()
      .join();
    const front = seen.get(place);
    if (front === undefined) seen.set(place, index);
    else {
      fronts.add(front);
      backs.add(index);
    }
  }
  return { fronts, backs };
}

/** Sparks and halos are left out, and so is the tube of a chain. */
export function plainSurfaces(mesh: MeshData, skin?: Skin): PlainSurface[] {
  const shares = sharesAround(mesh);
  const { fronts, backs } = findSheets(mesh, shares);
  const builders = new Map<string, { look: PlainLook; builder: SurfaceBuilder }>();
  let index = -1;
  for (const corners of trianglesOf(mesh)) {
    const kind = kindOf(mesh, corners[0]);
    const face = backs.has(++index) || kind === KIND.spark ? undefined : faceOf(mesh.positions, corners);
    if (!face) continue;
    const [alongs, around] = [corners.map((corner) => alongOf(mesh, corner)), corners.map((corner) => shares[corner])];
    const isTube = around.every((share) => share >= 0) && alongs.some((along) => along !== alongs[0]);
    const part = isTube && kind === KIND.cable ? "cable" : fronts.has(index) ? "sheet" : "solid";
    if (part === "cable" && skin?.links) continue;
    const color: Vec3 = part === "cable" && skin?.texture ? [1, 1, 1] : shadeOf(mesh, corners);
    const look: PlainLook = { part, glows: kind === KIND.glowing, color };
    const key = `${part} ${look.glows} ${color}`;
    const group = builders.get(key) ?? { look, builder: new SurfaceBuilder() };
    builders.set(key, group);
    const points = corners.map((corner) => vectorAt(mesh.positions, corner));
    const uvs = isTube ? tubeUvs(alongs, around, part === "cable" ? skin : undefined) : boxUvs(points, face);
    for (const [i, corner] of corners.entries())
      group.builder.corner(corner, points[i], part === "sheet" ? face : vectorAt(mesh.normals, corner), uvs[i]);
  }
  return [...builders.values()].map(({ look, builder }) => ({ look, surface: builder.finish() }));
}
