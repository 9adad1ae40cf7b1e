import type { Style } from "../format/style.ts";
import { combine } from "../geometry/hash.ts";
import type { Layout } from "../level/layout.ts";
import type { Fixing } from "../level/placeBuilding.ts";
import { KIND } from "../shader/layout.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { type Cable, ROLL } from "../stringing/cable.ts";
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

/** Cables come in the order of their hashes, so the first so many tell how much room a town will need. */
const SAMPLE = 1024;

/** All of a cell's cables in one state, with their brackets, hangers and sparks, as one mesh. */
export function cableMesh(shapes: readonly CableShape[], style: Style, layout: Layout): MeshData {
  return meshShaping(
    shapes.map(({ cable }) => cable),
    (index) => shapes[index],
    style,
    layout,
  );
}

/** The same, asking for each shape as it is needed, so that a town's need not all be held at once. */
export function meshShaping(
  cables: readonly Cable[],
  shapeAt: (index: number) => CableShape,
  style: Style,
  layout: Layout,
): MeshData {
  const mesh = new MeshBuilder(layout.origin);
  const sprites: Sprite[] = [];
  const colors = colorsOf(style);
  const fixings = new Set<Fixing>();
  for (const { from, to } of cables) fixings.add(from).add(to);
  addBrackets(mesh, fixings, style);

  const bracketVertices = mesh.vertexCount;
  for (let i = 0; i < cables.length; i++) {
    const { cable, curve, pieces } = shapeAt(i);
    if (i === SAMPLE) mesh.reserve(bracketVertices + ((mesh.vertexCount - bracketVertices) / SAMPLE) * cables.length);
    const hash = combine(cable.hash, ROLL.look);
    const side = sideAxis(curve.a, curve.b);
    mesh.phase = phaseOf(cable);
    for (const piece of pieces) {
      const { role } = piece;
      if (role !== "hang" && piece.points.length < 2) continue;
      // A whole cable is straight in plan.
      const room = new Room(layout, role === "hang" ? [curve.a, curve.b] : piece.points);
      const dressing: Dressing = { mesh, sprites, style, colors, role, hash, side, room };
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
