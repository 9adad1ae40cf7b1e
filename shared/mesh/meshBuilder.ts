import type { Vec3 } from "../geometry/vector.ts";
import { ALONG_PER_METRE, KIND, type Kind, UV_BIAS } from "../shader/layout.ts";

/**
 * An indexed triangle mesh with counter-clockwise faces, measured from the cell's origin. See docs/export.md.
 * Each array has a buffer of its own, so it can be handed to another thread.
 */
export interface MeshData {
  positions: Float32Array<ArrayBuffer>;
  normals: Float32Array<ArrayBuffer>;
  /** Linear RGB, then the code for the radius. */
  colors: Float32Array<ArrayBuffer>;
  uv0: Float32Array<ArrayBuffer>;
  uv1: Float32Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
}

/** How a place on a cable moves. Whatever is given the same motion stays with it. */
export interface Motion {
  /** Metres from the start of its piece. */
  along: number;
  /** From 0 to 1, as is `jerk`. */
  sway: number;
  jerk: number;
}

/** The plane of a ring: two unit vectors at right angles. */
export interface Axes {
  side: Vec3;
  up: Vec3;
}

interface Mark {
  vertices: number;
  indices: number;
}

export const STILL: Motion = { along: 0, sway: 0, jerk: 0 };

export const triangleCount = (mesh: MeshData): number => mesh.indices.length / 3;

/** Room for so many vertices, and for two triangles to each, as a long tube has. */
const workspaceFor = (vertices: number): MeshData => ({
  positions: new Float32Array(3 * vertices),
  normals: new Float32Array(3 * vertices),
  colors: new Float32Array(4 * vertices),
  uv0: new Float32Array(2 * vertices),
  uv1: new Float32Array(2 * vertices),
  indices: new Uint32Array(6 * vertices),
});

const FIRST_CAPACITY = 1024;
const HEADROOM = 1.06;
const MOST_ROOM = 1.15;
/** A count of vertices, which take 10 MB. */
const MOST_SPARE_CAPACITY = 2 ** 17;
/** The last builder's workspace. Fresh memory costs more than filling it does, so the next builder writes over it. */
let spare: MeshData | undefined;

/** Collects vertices and triangles straight into typed arrays. Each vertex takes the public fields as they then are. */
export class MeshBuilder {
  vertexCount = 0;
  color: Vec3 = [1, 1, 1];
  kind: Kind = KIND.cable;
  /** The cable's 16 bits, which time its sway and its sparks. */
  phase = 0;
  motion: Motion = STILL;
  /** The colour's alpha: `radiusCode`, or for a hanger the metres of it that flutter. */
  code = 0;
  private indexCount = 0;
  private workspace: MeshData;
  private capacity: number;
  private readonly origin: Vec3;

  /** An estimate of the number of vertices saves a large mesh from being copied repeatedly as it grows. */
  constructor(origin: Vec3, expected = 0) {
    this.origin = origin;
    const isLarge = expected > MOST_SPARE_CAPACITY;
    this.workspace = isLarge ? workspaceFor(Math.ceil(expected * HEADROOM)) : (spare ?? workspaceFor(FIRST_CAPACITY));
    this.capacity = this.workspace.positions.length / 3;
    if (!isLarge) spare = undefined;
  }

  private grow(): void {
    const old = this.workspace;
    this.capacity *= 2;
    this.workspace = workspaceFor(this.capacity);
    for (const name of Object.keys(old) as (keyof MeshData)[]) this.workspace[name].set(old[name]);
  }

  /** Adds vertices that differ only in place and normal, which the caller fills in. Gives the first one's index. */
  private addAlike(count: number): number {
    const first = this.vertexCount;
    while (first + count > this.capacity) this.grow();
    this.vertexCount += count;
    const { color, code, motion, phase } = this;
    const { colors, uv0, uv1 } = this.workspace;
    const { 0: red, 1: green, 2: blue } = color;
    const along = Math.min(4095, Math.round(motion.along * ALONG_PER_METRE)) - UV_BIAS;
    const swayAndKind = Math.round(motion.sway * 1023) + 1024 * this.kind - UV_BIAS;
    const lowPhase = (phase & 4095) - UV_BIAS;
    const highPhaseAndJerk = (phase >> 12) + 16 * Math.round(motion.jerk * 255) - UV_BIAS;
    for (let i = first; i < first + count; i++) {
      colors[4 * i] = red;
      colors[4 * i + 1] = green;
      colors[4 * i + 2] = blue;
      colors[4 * i + 3] = code;
      uv0[2 * i] = along;
      uv0[2 * i + 1] = swayAndKind;
      uv1[2 * i] = lowPhase;
      uv1[2 * i + 1] = highPhaseAndJerk;
    }
    return first;
  }

  /** Adds a vertex, and gives its index. */
  vertex(at: Vec3, normal: Vec3): number {
    const index = this.addAlike(1);
    const { positions, normals } = this.workspace;
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * index + axis] = at[axis] - this.origin[axis];
      normals[3 * index + axis] = normal[axis];
    }
    return index;
  }

  /** Adds a ring of vertices that face outward, and gives the first one's index. `circle` holds cosine, sine pairs. */
  ring(centre: Vec3, radius: number, { side, up }: Axes, circle: Float64Array): number {
    const first = this.addAlike(circle.length >> 1);
    const { positions, normals } = this.workspace;
    const x = centre[0] - this.origin[0];
    const y = centre[1] - this.origin[1];
    const z = centre[2] - this.origin[2];
    for (let i = 0, at = 3 * first; i < circle.length; i += 2, at += 3) {
      const cos = circle[i];
      const sin = circle[i + 1];
      const outX = side[0] * cos + up[0] * sin;
      const outY = side[1] * cos + up[1] * sin;
      const outZ = side[2] * cos + up[2] * sin;
      positions[at] = x + outX * radius;
      positions[at + 1] = y + outY * radius;
      positions[at + 2] = z + outZ * radius;
      normals[at] = outX;
      normals[at + 1] = outY;
      normals[at + 2] = outZ;
    }
    return first;
  }

  /** Turns the normals of the last vertices, which are at right angles to `axis`, toward it by an angle's sine. */
  lean(count: number, axis: Vec3, sine: number): void {
    const { normals } = this.workspace;
    const cosine = Math.sqrt(Math.max(0, 1 - sine * sine));
    for (let at = 3 * (this.vertexCount - count); at < 3 * this.vertexCount; at++) {
      normals[at] = normals[at] * cosine + axis[at % 3] * sine;
    }
  }

  triangle(a: number, b: number, c: number): void {
    const at = this.indexCount;
    if (at === 6 * this.capacity) this.grow();
    const { indices } = this.workspace;
    indices[at] = a;
    indices[at + 1] = b;
    indices[at + 2] = c;
    this.indexCount = at + 3;
  }

  /** How far the mesh has got, so that what follows can be looked at and taken back. */
  mark(): Mark {
    return { vertices: this.vertexCount, indices: this.indexCount };
  }

  /** In world coordinates. */
  pointsSince({ vertices }: Mark): Vec3[] {
    const { positions } = this.workspace;
    const { origin } = this;
    const points: Vec3[] = [];
    for (let at = 3 * vertices; at < 3 * this.vertexCount; at += 3) {
      points.push([positions[at] + origin[0], positions[at + 1] + origin[1], positions[at + 2] + origin[2]]);
    }
    return points;
  }

  returnTo({ vertices, indices }: Mark): void {
    this.vertexCount = vertices;
    this.indexCount = indices;
  }

  /** The builder must not be used afterwards. */
  finish(): MeshData {
    const { workspace, vertexCount } = this;
    const isSpare = this.capacity <= MOST_SPARE_CAPACITY;
    if (isSpare) spare = workspace;
    // A town's arrays are handed over if they are nearly full, which spares a copy of them.
    const used = <Numbers extends MeshData[keyof MeshData]>(numbers: Numbers, length: number): Numbers =>
      (isSpare || numbers.length > length * MOST_ROOM
        ? numbers.slice(0, length)
        : numbers.subarray(0, length)) as Numbers;
    return {
      positions: used(workspace.positions, 3 * vertexCount),
      normals: used(workspace.normals, 3 * vertexCount),
      colors: used(workspace.colors, 4 * vertexCount),
      uv0: used(workspace.uv0, 2 * vertexCount),
      uv1: used(workspace.uv1, 2 * vertexCount),
      indices: used(workspace.indices, this.indexCount),
    };
  }
}
