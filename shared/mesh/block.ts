import { addScaled, cross, normalize, subtract, type Vec3 } from "../geometry/vector.ts";
import type { MeshBuilder } from "./meshBuilder.ts";

// biome-ignore format: the corners, counter-clockwise
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

function addFace(mesh: MeshBuilder, corners: Vec3[]): void {
  const normal = normalize(cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])));
  const [a, b, c, d] = corners.map((corner) => mesh.vertex(corner, normal));
  mesh.triangle(a, b, c);
  mesh.triangle(a, c, d);
}

/** A box with no back, which stands out from `back` along the first of three right-handed axes. `bevel` is in metres. */
export function addBlock(mesh: MeshBuilder, back: Vec3, [out, over, side]: Vec3[], size: Vec3, bevel = 0): void {
  const ringAt = (depth: number, inset: number): Vec3[] =>
    CORNERS.map(([u, v]) =>
      addScaled(
        addScaled(addScaled(back, out, depth), over, u * (size[1] / 2 - inset)),
        side,
        v * (size[2] / 2 - inset),
      ),
    );
  const rings = [ringAt(0, 0), ringAt(size[0] - bevel, 0), ...(bevel > 0 ? [ringAt(size[0], bevel)] : [])];
  mesh.code = 0;
  for (let i = 1; i < rings.length; i++) {
    const [from, to] = [rings[i - 1], rings[i]];
    for (let j = 0; j < 4; j++) addFace(mesh, [from[j], from[(j + 1) % 4], to[(j + 1) % 4], to[j]]);
  }
  addFace(mesh, rings[rings.length - 1]);
}
