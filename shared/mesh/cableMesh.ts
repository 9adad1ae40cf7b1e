import type { Style } from "../format/style.ts";
import { combine } from "../geometry/hash.ts";
import type { Layout } from "../level/layout.ts";
import type { Fixing } from "../level/placeBuilding.ts";
import { KIND } from "../shader/layout.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { ROLL } from "../stringing/cable.ts";
import { addBrackets } from "./brackets.ts";
import { colorsOf } from "./color.ts";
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
  const mesh = new MeshBuilder(layout.origin);
  const sprites: Sprite[] = [];
  const colors = colorsOf(style);
  const fixings = new Set<Fixing>();
  for (const { cable } of shapes) fixings.add(cable.from).add(cable.to);
  addBrackets(mesh, fixings, style);

  for (const { cable, curve, pieces } of shapes) {
    const hash = combine(cable.hash, ROLL.look);
    const side = sideAxis(curve.a, curve.b);
    mesh.phase = phaseOf(cable);
    for (const piece of pieces) {
      const { role, points } = piece;
      if (points.length < 2) continue;
      const dressing: Dressing = { mesh, sprites, style, colors, role, hash, side, room: new Room(layout, points) };
      const core = coreOf(spineOf(piece, curve, style), dressing);
      mesh.kind = KIND.cable;
      mesh.color = colors.cable;
      addTube(mesh, core, style.sides);
      addStrands(core, dressing);
      addStrips(core, dressing);
      addHangers(core, dressing);
      if (role === "stub") addFray(core, dressing);
      if (role === "tail") sprites.push(...sparksAt(core[core.length - 1], mesh.phase, colors.spark));
    }
  }
  addSprites(mesh, sprites);
  return mesh.finish();
}
