import { z } from "zod";
import { color, id, listWithIds, name, version } from "./fields.ts";
import { LIMITS } from "./limits.ts";

export const styleSchema = z.object({
  id,
  name,
  radius: z.number().positive().max(1).default(0.015).describe("Metres."),
  sides: z.int().min(3).max(LIMITS.sides).default(3),
  color: color.default("#2b2622"),
  sagScale: z.number().min(0.1).max(5).default(1).describe("Multiplies the sag of every state."),
  sway: z.number().min(0).max(2).default(0.05).describe("Metres, at the middle of a cable."),
  poleEvery: z.number().min(0).max(10_000).default(0).describe("Metres of street between automatic poles; 0 for none."),
  pole: id.optional().describe("The recipe of automatic poles. Without it they are the built-in pole."),
});

export const wiringSchema = z.object({ version, styles: listWithIds(styleSchema) });

export type Style = z.infer<typeof styleSchema>;
export type Wiring = z.infer<typeof wiringSchema>;
