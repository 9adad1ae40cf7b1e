import { z } from "zod";
import { artStyleFields, bracketModelFields, hangerModelFields } from "./art.ts";
import { color, id, listWithIds, name } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { version, version2, version2Values } from "./versions.ts";

export const HANGER_KINDS = ["pennant", "lantern", "bead", "clip", "loop", "drip", "tendril", "eye"] as const;
export const BRACKET_KINDS = ["knob", "insulator", "box", "growth"] as const;
export const MOST_ROWS = 4;

const amount = (least: number, most: number, usual: number, meaning: string) =>
  z.number().min(least).max(most).default(usual).describe(meaning);
const tint = (usual: string, meaning: string) => color.default(usual).describe(meaning);
const share = amount(0, 1, 1, "The share of cables that have it.");
const palette = z
  .array(z.object({ color: tint("#ffffff", "One of the colours.") }))
  .max(8)
  .default([]);

const strandSchema = z.object({
  color: tint("#2b2622", "The strand's colour."),
  thickness: amount(0.1, 3, 1, "Multiplies the cable's radius."),
  offset: amount(-0.5, 0.5, 0, "Metres to the side of the cable, as in a flat bundle."),
  tilt: amount(-90, 90, 0, "Degrees that a hanging bundle is turned by: at 90 the strand is above the cable."),
  droop: amount(0, 2, 0, "The most metres that it hangs below the cable."),
  swags: z.int().min(1).max(6).default(1).describe("The most loops that it droops in, tied to the cable between them."),
  coil: amount(0, 0.5, 0, "Metres from the cable at which it winds round it."),
  pitch: amount(0.5, 20, 3, "Metres of cable to one turn of the coil."),
  share,
});

const hangerSchema = z.object({
  kind: version2Values(z.enum([...HANGER_KINDS, "model"]), ["model"])
    .default("pennant")
    .describe("Its shape."),
  every: amount(0.2, 50, 2, "Metres of cable between two of them."),
  size: amount(0.02, 1.5, 0.3, "Metres."),
  scatter: amount(0, 1, 0, "How much they cluster, leave gaps and vary in size."),
  color: tint("#d9482b", "Its colour."),
  otherColors: palette.describe("Colours that take turns with the first."),
  glows: z.boolean().default(false).describe("It gives off light, as strongly as `glow` says."),
  share,
  ...hangerModelFields,
});

const glowSchema = z.object({
  strength: amount(0, 10, 1.5, "How bright strips and glowing hangers are."),
  flicker: amount(0, 1, 0, "How deeply their brightness wavers."),
  share: amount(0, 1, 0, "The share of cables that have glowing strips."),
  length: amount(0.3, 30, 2.5, "Metres of one strip."),
  gap: amount(0.2, 30, 1.5, "Metres between strips."),
  color: tint("#19e6ff", "The strips' colour."),
  otherColors: palette.describe("Colours that some cables' strips have in its place."),
});

const wanderSchema = z.object({
  amount: amount(0, 2, 0.4, "The most metres that it strays. It strays less near a box."),
  wavelength: amount(1, 30, 4, "Metres from one bend to the next like it."),
});

const knotsSchema = z.object({
  every: amount(1, 30, 3, "Metres between knots."),
  swell: amount(0, 4, 1, "How much thicker a knot is, as a share of the radius."),
  color: tint("#2b2622", "The colour that the cable takes at a knot."),
});

const pulseSchema = z.object({
  swell: amount(0, 2, 0.5, "How much a pulse thickens the cable, as a share of its radius."),
  glow: amount(0, 10, 0, "How brightly a pulse shines, in the cable's own colour."),
  speed: amount(0, 30, 2, "Metres a second."),
  spacing: amount(1, 50, 5, "Metres between pulses."),
});

const bracketSchema = z.object({
  kind: version2Values(z.enum([...BRACKET_KINDS, "model"]), ["model"])
    .default("knob")
    .describe("Its shape."),
  size: amount(0.02, 1, 0.06, "Metres."),
  color: tint("#3b3e45", "Its colour."),
  ...bracketModelFields,
});

export const styleSchema = z.object({
  id,
  name,
  radius: z.number().positive().max(1).default(0.015).describe("Metres."),
  sides: z.int().min(3).max(LIMITS.sides).default(3).describe("Faces round the cable."),
  color: tint("#2b2622", "The cable's colour."),
  ...artStyleFields,
  tolerance: amount(
    0.004,
    0.1,
    0.035,
    "Metres that the mesh may cut a curve by. Less is smoother, with more triangles.",
  ),
  roughness: amount(0.1, 1, 0.7, "From wet and shiny to matt."),
  sagScale: amount(0.1, 5, 1, "Multiplies the sag of every state."),
  sway: amount(0, 2, 0.05, "Metres, at the middle of a cable."),
  shadows: version2(z.boolean().default(false)).describe("Its cables cast shadows, which sway with them."),
  poleEvery: amount(0, 10_000, 0, "Metres of street between automatic poles; 0 for none."),
  pole: id.optional().describe("The recipe of automatic poles. Without it they are the built-in pole."),
  taper: amount(0, 0.9, 0, "How much thinner a cable is in its middle than at its fixings."),
  sparkColor: tint("#ffa526", "The colour of a live end's sparks."),
  wander: wanderSchema.optional().describe("Bends that leave the hanging curve."),
  knots: knotsSchema.optional().describe("Swellings along the cable."),
  pulse: pulseSchema.optional().describe("A wave that travels along the cable."),
  glow: glowSchema.optional().describe("How much the style glows, and its strips of light."),
  strands: z.array(strandSchema).max(4).default([]).describe("More strands beside, below or round each cable."),
  hangers: z.array(hangerSchema).max(MOST_ROWS).default([]).describe("Things that hang on each cable."),
  bracket: bracketSchema.optional().describe("What holds a cable to its wall or pole. Without it, a small knob."),
});

export const wiringSchema = z.object({ version, styles: listWithIds(styleSchema) });

export type Style = z.infer<typeof styleSchema>;
export type Strand = z.infer<typeof strandSchema>;
export type Hanger = z.infer<typeof hangerSchema>;
export type Bracket = z.infer<typeof bracketSchema>;
export type Wiring = z.infer<typeof wiringSchema>;
