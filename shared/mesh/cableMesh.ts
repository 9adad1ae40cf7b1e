import type { Style } from "../format/style.ts";
import type { Layout } from "../layout/layout.ts";
import { KIND } from "../shader/layout.ts";
import { hugGap } from "../shapes/hug.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { type Cable, lookOf } from "../stringing/cable.ts";
import { addBody } from "./body.ts";
import { addBrackets, fixingsOf, seatsOf } from "./brackets.ts";
import { type CableArt, type DressedMesh, withArt } from "./cableArt.ts";
import { addClips } from "./clips.ts";
import { colorsOf } from "./color.ts";
import { coreOf } from "./core.ts";
import type { Dressing } from "./dressing.ts";
import { addFray } from "./fray.ts";
import { FreeSpace } from "./freeSpace.ts";
import { addHangers } from "./hangers.ts";
import { MeshBuilder } from "./meshBuilder.ts";
import { addMounts } from "./mounts.ts";
import { hasNearBrackets } from "./nearBracketShapes.ts";
import { addSprites, type Sprite, sparksAt } from "./sprites.ts";
import { addStrands, addStrips } from "./strands.ts";
import { swayingLines } from "./ties.ts";
import { sideAxis } from "./tube.ts";

/** Cables are sorted by hash, so the first few are a fair sample from which to estimate the mesh's size. */
const SAMPLE = 512;
const LEAST_SAMPLED = 16 * SAMPLE;

function guessVertices(
  cables: readonly Cable[],
  fixings: number,
  shapeAt: (index: number) => CableShape,
  style: Style,
  layout: Layout,
): number {
  if (cables.length < LEAST_SAMPLED) return 0;
  const sample = cables.slice(0, SAMPLE);
  const [held, brackets] = [fixingsOf(sample), new MeshBuilder(layout.origin)];
  addBrackets(brackets, held, style);
  const rest = meshShaping(sample, shapeAt, style, layout).positions.length / 3 - brackets.vertexCount;
  return (brackets.vertexCount / held.size) * fixings + (rest / SAMPLE) * cables.length;
}

/** All of a cell's cables in one state, with their brackets, hangers and sparks, as one mesh. */
export function cableMesh(shapes: readonly CableShape[], style: Style, layout: Layout): DressedMesh {
  return meshShaping(
    shapes.map(({ cable }) => cable),
    (index) => shapes[index],
    style,
    layout,
  );
}

/** Makes the same mesh, but asks for each shape when it is needed, so that a town's shapes are never all in memory. */
export function meshShaping(
  cables: readonly Cable[],
  shapeAt: (index: number) => CableShape,
  style: Style,
  layout: Layout,
): DressedMesh {
  const fixings = fixingsOf(cables);
  const mesh = new MeshBuilder(layout.origin, guessVertices(cables, fixings.size, shapeAt, style, layout));
  const sprites: Sprite[] = [];
  const colors = colorsOf(style);
  const art: CableArt = { mounts: addBrackets(mesh, fixings, style), chains: [] };
  if (hasNearBrackets(style) && fixings.size > 0) art.seats = seatsOf(fixings, layout.origin);

  for (let i = 0; i < cables.length; i++) {
    const shape = shapeAt(i);
    const { cable, curve, pieces } = shape;
    const hash = lookOf(cable);
    const side = sideAxis(curve.a, curve.b);
    for (const piece of pieces) {
      const { role } = piece;
      if (role !== "hang" && piece.points.length < 2) continue;
      // A whole cable is straight in plan.
      const space = new FreeSpace(layout, role === "hang" ? [curve.a, curve.b] : piece.points);
      const dressing: Dressing = { mesh, sprites, art, cable, style, colors, role, hash, side, space };
      const lines = swayingLines(shape, piece, style);
      for (const [part, { spine, phase }] of lines.entries()) {
        mesh.phase = phase;
        const core = coreOf(spine, dressing);
        mesh.kind = KIND.cable;
        mesh.color = colors.cable;
        addBody(core, style.sides, dressing);
        addStrands(core, dressing);
        addStrips(core, dressing);
        addHangers(core, dressing);
        addMounts(core, dressing, part, lines.length);
        if (role === "hug") addClips(mesh, core, hugGap(style.radius));
        if (role === "stub") addFray(core, dressing);
        if (role === "tail") sprites.push(...sparksAt(core[core.length - 1], mesh.phase, colors.spark));
      }
    }
  }
  addSprites(mesh, sprites);
  return withArt(mesh.finish(), art);
}
