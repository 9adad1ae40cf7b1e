import type { Style } from "../format/style.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { linearColor } from "./color.ts";
import { MeshBuilder, type MeshData } from "./meshBuilder.ts";
import { addTube } from "./tube.ts";

/** All of a cell's cables in one state, as one mesh. */
export function cableMesh(shapes: readonly CableShape[], style: Style, origin: Vec3): MeshData {
  const mesh = new MeshBuilder(origin);
  const pieces = shapes.flatMap((shape) => shape.pieces);
  const rings = pieces.reduce((sum, { points }) => sum + points.length, 0);
  mesh.reserve(rings * style.sides, rings * style.sides * 2);
  mesh.color = linearColor(style.color);
  for (const { points } of pieces) addTube(mesh, points, style.radius, style.sides);
  return mesh.finish();
}
