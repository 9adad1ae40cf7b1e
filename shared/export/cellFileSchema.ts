// Describes `<id>.cell.json` for other people's tools. A test holds it to what cellJson.ts writes.

import { z } from "zod";
import { cellSchema, STATES } from "../format/cell.ts";
import { fixingId, id } from "../format/fields.ts";
import { FIXING_KINDS } from "../format/recipe.ts";
import { styleSchema } from "../format/style.ts";
import { BARE_LOOK } from "../shader/uniforms.ts";
import { artFileSchema } from "./artFileSchema.ts";
import { harbourFileFields } from "./harbourFileFields.ts";
import { nearBracketsSchema } from "./nearBrackets.ts";

const point = z.tuple([z.number(), z.number(), z.number()]);
const points = z.array(point);
const state = z.enum(STATES);
const name = z.string().optional();
const node = z.string().describe("Its node in the .glb.");
const withPoints = "Only with --points.";

const uniforms = z
  .object(Object.fromEntries(Object.keys(BARE_LOOK).map((key) => [key, z.number()])))
  .extend({ sw_shadows: z.literal(1).optional().describe("For the engine: the mesh casts shadows.") })
  .describe("The shader's uniforms, by name.");

const box = z.object({
  id: z.string().describe("building/part"),
  centre: point,
  size: point,
  yaw: z.number().describe("Degrees about +Y."),
  shape: z.enum(["gable", "hip"]).optional().describe("For a pitched roof."),
  axis: z.enum(["x", "z"]).optional().describe("The way a gable's ridge runs."),
});

const shape = z.object({
  form: z.enum(["whole", "parted", "lying"]),
  sag: z.number().optional().describe("Of a cable that hangs whole, as a share of its level length."),
  pieces: z
    .array(z.object({ role: z.enum(["hang", "tail", "stub", "lie", "hug"]), points }))
    .optional()
    .describe(withPoints),
});

const cable = z.object({
  id: z.string(),
  kind: z.enum(["span", "drop", "line", "run", "stay"]),
  run: id.optional().describe("The run that it is a stretch of."),
  poleLine: id.optional().describe("The pole line that strings it."),
  style: id.optional().describe("Where it is not the cell's."),
  from: fixingId,
  to: fixingId,
  pinned: z.literal(true).optional(),
  hung: z.int().min(0).optional().describe("How many models hang on it while it is taut."),
  states: z.object(Object.fromEntries(STATES.map((key) => [key, shape]))),
});

const liveEnd = z.object({
  state,
  cable: z.string(),
  at: point,
  phase: z.int().min(0).max(65_535).describe("With the step, this decides the bursts."),
  light: z.boolean().describe("True for at most two in a state."),
});

const wire = z.object({
  id,
  name,
  node,
  on: z.boolean().describe("Whether it pulses until the game switches it."),
  uniforms,
  master: points.optional().describe(withPoints),
  strands: z.array(points).optional().describe(withPoints),
});

export const cellFileSchema = z.object({
  version: z.literal([1, 2]).describe("2 only if a runtime that reads version 1 would draw the cell wrongly."),
  id,
  name,
  mess: cellSchema.shape.mess,
  seed: cellSchema.shape.seed,
  state: state.describe("The state that a game starts in."),
  origin: point.describe("What the meshes are measured from. All points in this file are in world coordinates."),
  style: styleSchema,
  uniforms,
  cullMargin: z.number().describe("Metres to add to each mesh's bounds, for what the shader moves."),
  otherStyles: z
    .array(
      z.object({
        id,
        style: styleSchema,
        uniforms,
        cullMargin: z.number(),
        nodes: z.object(Object.fromEntries(STATES.map((key) => [key, node]))),
      }),
    )
    .optional()
    .describe("The styles that some cables have in place of the cell's. Each is one more mesh in each state."),
  boxes: z.array(box),
  fixings: z.array(
    z.object({
      id: fixingId,
      kind: z.enum(FIXING_KINDS),
      at: point,
      mount: point
        .optional()
        .describe("Where its bracket meets the surface. Only in a cell that has a level or a model."),
    }),
  ),
  cables: z.array(cable),
  liveEnds: z.array(liveEnd),
  glows: z
    .array(z.object({ at: point, color: point, energy: z.array(z.number()).describe("In each of the four states.") }))
    .optional()
    .describe("Point lights that stand for the glowing cables round them."),
  wires: z.array(wire),
  ...harbourFileFields,
  plain: z.literal(true).optional().describe("The .glb has only standard materials."),
  nearBrackets: nearBracketsSchema.optional().describe("Built-in brackets in full detail, to draw near the camera."),
  art: artFileSchema.optional().describe("Only in a cell that has models, a texture, rope or chain."),
});
