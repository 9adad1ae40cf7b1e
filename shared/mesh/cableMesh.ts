import type { Style } from "../format/style.ts";
import type { Layout } from "../level/layout.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { linearColor } from "./color.ts";
import { MeshBuilder, type MeshData } from "./meshBuilder.ts";
import { spineOf } from "./spine.ts";
import { addSprites, type Sprite, sparksAt } from "./sprites.ts";
import { addTube } from "./tube.ts";

/** All of a cell's cables in one state, as one mesh. */
export function cableMesh(shapes: readonly CableShape[], style: Style, layout: Layout): MeshData {
  const mesh = new MeshBuilder(layout.origin, shapes.length * 64);
  const sprites: Sprite[] = [];
  mesh.color = linearColor(style.color);
  for (const { cable, pieces } of shapes) {
    mesh.phase = phaseOf(cable);
    for (const piece of pieces) {
      const spine = spineOf(piece, style.radius);
      addTube(mesh, spine, style.sides);
      if (piece.role === "tail")
        sprites.push(...sparksAt(spine[spine.length - 1], mesh.phase, linearColor(style.sparkColor)));
    }
  }
  addSprites(mesh, sprites);
  return mesh.finish();
}
