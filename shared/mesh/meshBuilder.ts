import type { Vec3 } from "../geometry/vector.ts";
import { ALONG_PER_METRE, KIND, type Kind, UV_BIAS } from "../shader/layout.ts";

/** An indexed triangle mesh with counter-clockwise faces, measured from the cell's origin. See docs/export.md. */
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

interface Mark {
  vertices: number;
  indices: number;
}

export const STILL: Motion = { along: 0, sway: 0, jerk: 0 };

export const triangleCount = (mesh: MeshData): number => mesh.indices.length / 3;

function grown(old: Float32Array, size: number): Float32Array<ArrayBuffer> {
  const bigger = new Float32Array(size);
  bigger.set(old);
  return bigger;
}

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
  private capacity = 0;
  private positions = new Float32Array(0);
  private normals = new Float32Array(0);
  private colors = new Float32Array(0);
  private uv0 = new Float32Array(0);
  private uv1 = new Float32Array(0);
  private indices = new Uint32Array(3 * 1024);
  private readonly origin: Vec3;

  constructor(origin: Vec3, expectedVertices = 1024) {
    this.origin = origin;
    this.grow(Math.max(16, expectedVertices));
  }

  private grow(capacity: number): void {
    this.capacity = capacity;
    this.positions = grown(this.positions, capacity * 3);
    this.normals = grown(this.normals, capacity * 3);
    this.colors = grown(this.colors, capacity * 4);
    this.uv0 = grown(this.uv0, capacity * 2);
    this.uv1 = grown(this.uv1, capacity * 2);
  }

  /** Adds a vertex `radius` from `centre` along the unit normal (x, y, z), and gives its index. */
  vertex(centre: Vec3, radius: number, x: number, y: number, z: number): number {
    if (this.vertexCount === this.capacity) this.grow(this.capacity * 2);
    const { positions, normals, colors, uv0, uv1, origin, color, motion, phase } = this;
    const index = this.vertexCount++;
    positions[index * 3] = centre[0] - origin[0] + x * radius;
    positions[index * 3 + 1] = centre[1] - origin[1] + y * radius;
    positions[index * 3 + 2] = centre[2] - origin[2] + z * radius;
    normals[index * 3] = x;
    normals[index * 3 + 1] = y;
    normals[index * 3 + 2] = z;
    colors[index * 4] = color[0];
    colors[index * 4 + 1] = color[1];
    colors[index * 4 + 2] = color[2];
    colors[index * 4 + 3] = this.code;
    uv0[index * 2] = Math.min(4095, Math.round(motion.along * ALONG_PER_METRE)) - UV_BIAS;
    uv0[index * 2 + 1] = Math.round(motion.sway * 1023) + 1024 * this.kind - UV_BIAS;
    uv1[index * 2] = (phase & 4095) - UV_BIAS;
    uv1[index * 2 + 1] = (phase >> 12) + 16 * Math.round(motion.jerk * 255) - UV_BIAS;
    return index;
  }

  triangle(a: number, b: number, c: number): void {
    if (this.indexCount === this.indices.length) {
      const old = this.indices;
      this.indices = new Uint32Array(old.length * 2);
      this.indices.set(old);
    }
    this.indices[this.indexCount++] = a;
    this.indices[this.indexCount++] = b;
    this.indices[this.indexCount++] = c;
  }

  /** How far the mesh has got, so that what follows can be looked at and taken back. */
  mark(): Mark {
    return { vertices: this.vertexCount, indices: this.indexCount };
  }

  /** In world coordinates. */
  pointsSince({ vertices }: Mark): Vec3[] {
    const { positions, origin } = this;
    return Array.from({ length: this.vertexCount - vertices }, (_, i) => {
      const at = (vertices + i) * 3;
      return [positions[at] + origin[0], positions[at + 1] + origin[1], positions[at + 2] + origin[2]];
    });
  }

  returnTo({ vertices, indices }: Mark): void {
    this.vertexCount = vertices;
    this.indexCount = indices;
  }

  finish(): MeshData {
    const count = this.vertexCount;
    return {
      positions: this.positions.subarray(0, count * 3),
      normals: this.normals.subarray(0, count * 3),
      colors: this.colors.subarray(0, count * 4),
      uv0: this.uv0.subarray(0, count * 2),
      uv1: this.uv1.subarray(0, count * 2),
      indices: this.indices.subarray(0, this.indexCount),
    };
  }
}
