import type { Vec3 } from "../geometry/vector.ts";

/** An indexed triangle mesh, with counter-clockwise faces. Positions are measured from the cell's origin. */
export interface MeshData {
  positions: Float32Array<ArrayBuffer>;
  normals: Float32Array<ArrayBuffer>;
  /** Linear RGB. */
  colors: Float32Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
}

export const triangleCount = (mesh: MeshData): number => mesh.indices.length / 3;

function grown<Numbers extends Float32Array | Uint32Array>(old: Numbers, bigger: Numbers): Numbers {
  bigger.set(old);
  return bigger;
}

/** Collects vertices and triangles straight into typed arrays. */
export class MeshBuilder {
  vertexCount = 0;
  /** Given to each vertex that is added. */
  color: Vec3 = [1, 1, 1];
  private indexCount = 0;
  private positions = new Float32Array(0);
  private normals = new Float32Array(0);
  private colors = new Float32Array(0);
  private indices = new Uint32Array(0);
  private readonly origin: Vec3;

  constructor(origin: Vec3) {
    this.origin = origin;
  }

  /** Makes room for this many more. */
  reserve(vertices: number, triangles: number): void {
    const floats = (this.vertexCount + vertices) * 3;
    if (floats > this.positions.length) {
      const size = Math.max(floats, this.positions.length * 2);
      this.positions = grown(this.positions, new Float32Array(size));
      this.normals = grown(this.normals, new Float32Array(size));
      this.colors = grown(this.colors, new Float32Array(size));
    }
    const indices = this.indexCount + triangles * 3;
    if (indices > this.indices.length) {
      this.indices = grown(this.indices, new Uint32Array(Math.max(indices, this.indices.length * 2)));
    }
  }

  /** A vertex `radius` from `centre` along the unit normal (x, y, z). */
  vertex(centre: Vec3, radius: number, x: number, y: number, z: number): void {
    const { positions, normals, colors, origin, color } = this;
    const at = this.vertexCount++ * 3;
    positions[at] = centre[0] - origin[0] + x * radius;
    positions[at + 1] = centre[1] - origin[1] + y * radius;
    positions[at + 2] = centre[2] - origin[2] + z * radius;
    normals[at] = x;
    normals[at + 1] = y;
    normals[at + 2] = z;
    colors[at] = color[0];
    colors[at + 1] = color[1];
    colors[at + 2] = color[2];
  }

  triangle(a: number, b: number, c: number): void {
    this.indices[this.indexCount++] = a;
    this.indices[this.indexCount++] = b;
    this.indices[this.indexCount++] = c;
  }

  finish(): MeshData {
    const floats = this.vertexCount * 3;
    return {
      positions: this.positions.subarray(0, floats),
      normals: this.normals.subarray(0, floats),
      colors: this.colors.subarray(0, floats),
      indices: this.indices.subarray(0, this.indexCount),
    };
  }
}
