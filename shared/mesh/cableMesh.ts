import type { Style } from "../format/style.ts";
import { combine } from "../geometry/hash.ts";
import type { Layout } from "../level/layout.ts";
import { KIND } from "../shader/layout.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { ROLL } from "../stringing/cable.ts";
import { addBrackets } from "./brackets.ts";
import { linearColor } from "./color.ts";
import { coreOf } from "./core.ts";
import type { Dressing } from "./dressing.ts";
import { addFray } from "./fray.ts";
import { addHangers } from "./hangers.ts";
import { MeshBuilder, type MeshData } from "./meshBuilder.ts";
import { Room } from "./room.ts";
import { spineOf } from "./spine.ts";
import { addSprites, type Sprite, sparksAt } from "./sprites.ts";
import { addStrands, addStrips } from "./strands.ts";
import { addTube, sideAxis } from "./tube.ts";

/** All of a cell's cables in one state, with their brackets, hangers and sparks, as one mesh. */
export function cableMesh(shapes: readonly CableShape[], style: Style, layout: Layout): MeshData {
  const mesh = new MeshBuilder(layout.origin, shapes.length * 56);
  const sprites: Sprite[] = [];
  const [color, sparkColor] = [style.color, style.sparkColor].map(linearColor);
  addBrackets(mesh, new Set(shapes.flatMap(({ cable }) => [cable.from, cable.to])), style);

  for (const { cable, curve, pieces } of shapes) {
    const hash = combine(cable.hash, ROLL.look);
    const side = sideAxis(curve.a, curve.b);
    mesh.phase = phaseOf(cable);
    for (const piece of pieces) {
      const { role, points } = piece;
      if (points.length < 2) continue;
      const dressing: Dressing = { mesh, sprites, style, role, hash, side, room: new Room(layout, points) };
      const core = coreOf(spineOf(piece, curve, style), dressing);
      mesh.kind = KIND.cable;
      mesh.color = color;
      addTube(mesh, core, style.sides);
      addStrands(core, dressing);
      addStrips(core, dressing);
      addHangers(core, dressing);
      if (role === "stub") addFray(core, dressing);
      if (role === "tail") sprites.push(...sparksAt(core[core.length - 1], mesh.phase, sparkColor));
    }
  }
  addSprites(mesh, sprites);
  return mesh.finish();
}
