import { z } from "zod";
import { color, coordinate, id, listWithIds, name } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { version, version2 } from "./versions.ts";

export const FIXING_KINDS = ["wallTop", "service", "insulator"] as const;
export const RECIPE_KINDS = ["building", "pole", "prop"] as const;
export const SURFACE_USES = ["solid", "ground", "road"] as const;
export const PART_SHAPES = ["box", "gable", "hip", "cylinder", "model"] as const;

const formula = z.string().max(LIMITS.expressionLength).describe("Arithmetic on the recipe's parameters.");
const amount = z.union([coordinate, formula]);
const amounts = z.tuple([amount, amount, amount]);
const extent = z.union([z.number().positive().max(LIMITS.size), formula]);

export const modelPath = z
  .string()
  .regex(
    /^models(\/(?!\.\.?\/)[^/\\]+)+\.([gG][lL][bB]|[gG][lL][tT][fF])$/,
    'expected a glTF file under models/, such as "models/inn/inn.glb"',
  );

export const fixingSchema = z.object({
  id,
  kind: z.enum(FIXING_KINDS),
  at: amounts.describe("Three fractions of the part's box."),
  offset: amounts.optional().describe("Metres, added to `at`."),
  row: z
    .object({
      to: amounts.describe("Where the row ends, in fractions of the part's box."),
      spacing: extent.describe("Metres between fixings; stretched a little so that the row ends on `to`."),
    })
    .optional(),
});

const repeatSchema = z.object({
  count: z.union([z.int().min(0).max(LIMITS.repeat), formula]),
  step: amounts.describe("Metres from one copy to the next."),
});

const partSchema = z.object({
  id,
  name,
  shape: z.enum(PART_SHAPES).default("box"),
  at: amounts.describe("The centre of the part's base."),
  size: z.tuple([extent, extent, extent]),
  axis: z.enum(["x", "y", "z"]).optional().describe("The way a gable's ridge (x) or a cylinder (y) runs."),
  model: modelPath.optional().describe('The glTF file of a "model" part. It is scaled to fill the box.'),
  surface: version2(z.enum(SURFACE_USES))
    .optional()
    .describe("Cables meet the model's own triangles, and not a box. People walk on ground and road."),
  lean: version2(z.array(coordinate).length(9))
    .optional()
    .describe("Where the model's X, Y and Z axes go, before it is scaled to fill the box."),
  follows: id.optional().describe("A part that this one moves, resizes and is deleted with in the editor."),
  inset: z
    .number()
    .min(0)
    .max(10)
    .optional()
    .describe("Metres that brackets reach into its sides, to meet the wall of a model."),
  color: color.optional(),
  glow: z.number().min(0).max(10).optional().describe("How brightly the part shines at night."),
  collides: z.boolean().default(true).describe("False for decoration that cables may pass through."),
  visible: z.boolean().default(true).describe("False for a collision box that is not drawn."),
  repeat: z.array(repeatSchema).max(3).optional().describe("Copies of the part; two entries make a grid."),
  fixings: listWithIds(fixingSchema).default([]),
});

export const parameterSchema = z.object({
  id: z.string().regex(/^[\p{L}_][\p{L}\p{N}_]*$/u, "a parameter is named with letters, digits and _"),
  value: coordinate,
  min: coordinate.optional(),
  max: coordinate.optional(),
  step: z.number().positive().optional(),
});

export const recipeSchema = z.object({
  version,
  id,
  name,
  kind: z.enum(RECIPE_KINDS),
  parameters: listWithIds(parameterSchema).default([]),
  parts: listWithIds(partSchema).max(LIMITS.partsPerBuilding),
});

/** A number, or arithmetic on a recipe's parameters. */
export type Amount = z.infer<typeof amount>;
export type FixingKind = (typeof FIXING_KINDS)[number];
export type RecipeKind = (typeof RECIPE_KINDS)[number];
export type SurfaceUse = (typeof SURFACE_USES)[number];
export type PartShape = (typeof PART_SHAPES)[number];
export type RecipeFixing = z.infer<typeof fixingSchema>;
export type Part = z.infer<typeof partSchema>;
export type Parameter = z.infer<typeof parameterSchema>;
export type Recipe = z.infer<typeof recipeSchema>;

export const modelOf = ({ shape, model }: Part): string | undefined => (shape === "model" ? model : undefined);
