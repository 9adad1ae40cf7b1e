import { z } from "zod";
import { coordinate, point2 } from "./fields.ts";
import { LIMITS } from "./limits.ts";

export const terrainSchema = z
  .object({
    origin: point2.describe("The x and z of the first sample."),
    spacing: z.number().min(0.05).max(10_000).describe("Metres between samples."),
    heights: z
      .array(z.array(coordinate).min(1).max(LIMITS.terrainSide))
      .min(1)
      .max(LIMITS.terrainSide)
      .describe("Rows along z, each of samples along x."),
  })
  .superRefine(({ heights }, context) => {
    const row = heights.findIndex(({ length }) => length !== heights[0].length);
    if (row < 0) return;
    const message = `this row has ${heights[row].length} heights, but the first has ${heights[0].length}`;
    context.addIssue({ code: "custom", path: ["heights", row], message });
  });

export type Terrain = z.infer<typeof terrainSchema>;
