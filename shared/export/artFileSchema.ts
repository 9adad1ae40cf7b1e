import { z } from "zod";
import { STATES } from "../format/cell.ts";

const file = z.object({
  path: z.string().describe("In the project."),
  node: z.string().describe("Its node in the .glb: 1 high, with the middle of its top at the origin."),
  width: z.number(),
  depth: z.number(),
  triangles: z.int(),
  glow: z.array(z.number()).length(3).optional().describe("The light that a model gives off, as linear RGB."),
  shadows: z.boolean().optional().describe("True for a model whose cables cast shadows."),
});

const row = z
  .array(z.number())
  .length(14)
  .describe("x, y, z; the rotation's x, y, z, w; size; phase, sway, jerk, lit; the cable's index or -1; along.");

const instances = z.object({
  model: z.string().describe("The path of one of the files."),
  state: z.enum(STATES).optional().describe("Without it, they are in every state."),
  rows: z.array(row),
});

const chain = z.object({
  cable: z.string(),
  style: z.string(),
  radius: z.number(),
  phase: z.int(),
  points: z.array(z.number()).describe("Five numbers to a point: x, y, z, sway and jerk."),
});

const skin = z.object({
  style: z.string(),
  texture: z.string().optional(),
  normalMap: z.string().optional(),
  repeat: z.number().describe("Copies of the pictures to a metre."),
  twist: z.number().describe("A rope's turns to a metre, or 0."),
  links: z.number().describe("A chain's links to a metre, or 0."),
  linkReach: z.number().describe("Metres from the camera within which a chain has real links."),
  color: z.tuple([z.number(), z.number(), z.number()]).describe("Of those links, in linear RGB."),
  roughness: z.number(),
  chains: z.object(Object.fromEntries(STATES.map((state) => [state, z.array(chain)]))).optional(),
});

/** Describes what cellArt.ts adds to an exported cell. */
export const artFileSchema = z.object({ files: z.array(file), instances: z.array(instances), skins: z.array(skin) });
