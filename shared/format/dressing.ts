// The keys of a cell for dressing it by hand. docs/dressing.md describes them.

import { z } from "zod";
import { fixingId, id, listWithIds, name, point2, point3 } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { version2 } from "./versions.ts";

export const STRETCH_KINDS = ["hang", "hug", "drape"] as const;
export const POLE_SIDES = ["left", "both", "right", "none"] as const;
export const DEFAULT_RULES = { longest: 30, clearance: 3, streetClearance: 5 };

export const wirePointSchema = z.union([
  point3,
  z.object({ fixing: fixingId }),
  z.object({ building: id, at: point3.describe("Metres, in the building's own frame.") }),
]);

export const stretchesSchema = z
  .array(z.enum(STRETCH_KINDS))
  .max(LIMITS.wirePoints)
  .describe("How it gets from each point to the next. A stretch that is not listed hangs.");

export const ownStyle = version2(id).optional().describe("A style in place of the cell's.");

const clearance = z.number().min(0).max(50);
const sag = z.number().min(0).max(2);
const spacing = z.number().min(1).max(1_000);

const rulesSchema = z.object({
  longest: z
    .number()
    .min(1)
    .max(LIMITS.longestCable)
    .default(DEFAULT_RULES.longest)
    .describe("Metres between a cable's ends."),
  clearance: clearance.default(DEFAULT_RULES.clearance).describe("Metres under a cable."),
  streetClearance: clearance
    .default(DEFAULT_RULES.streetClearance)
    .describe("Metres under a cable that is over a street."),
});

export const streetPolesSchema = z.object({
  side: z.enum(POLE_SIDES).optional().describe("Looking from its first point. Without it, the left."),
  every: spacing.optional().describe("Metres between poles, in place of the style's."),
});

export const poleLineSchema = z.object({
  id,
  name,
  points: z.array(point2).min(2).max(LIMITS.wirePoints).describe("Where poles stand, as x, z pairs."),
  every: spacing.default(30).describe("The most metres between two poles."),
  recipe: id.optional().describe("Of its poles. Without it, the style's pole."),
  style: id.optional(),
  sag: sag.optional().describe("One sag for every state, as a share of the level length."),
  lean: z.number().min(0).max(8).optional().describe("The most degrees that a pole leans."),
  stays: z.boolean().optional().describe("A wire to the ground holds each end and corner."),
  drops: z.boolean().optional().describe("Each house nearby gets a cable from the nearest pole."),
});

const poleChoiceSchema = z.object({
  id,
  pole: id.describe('An automatic pole of a street or a pole line, such as "@high-2".'),
  shift: point2.optional().describe("Metres from its station: onward, and to the right."),
  turn: z.number().min(-360).max(360).optional().describe("Degrees, added to its yaw."),
  recipe: id.optional(),
  removed: z.boolean().optional(),
});

const pointAbroadSchema = z.object({
  cell: id,
  fixing: fixingId,
  near: point3.optional().describe("Where that fixing was. It counts only if no fixing has that id."),
});

const runPointSchema = z.union([
  // This goes first, since it has all that a plain fixing has.
  pointAbroadSchema,
  ...wirePointSchema.options,
  z.object({
    cable: id.describe("The id of an entry of `cables`, of a run, or of an exported cable."),
    along: z.number().min(0).max(1).default(0.5),
  }),
]);

export const runSchema = z.object({
  id,
  name,
  points: z.array(runPointSchema).min(2).max(LIMITS.wirePoints),
  stretches: stretchesSchema.optional(),
  sags: z
    .array(sag.nullable())
    .max(LIMITS.wirePoints)
    .optional()
    .describe("For each hanging stretch, one sag for every state, or null."),
  style: id.optional(),
  fate: z.enum(["break", "hold"]).optional(),
  bundle: z.int().min(1).max(LIMITS.bundle).optional().describe("How many cables it is."),
  spread: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("Metres between a bundle's cables, where they are furthest apart."),
  slack: z.number().min(0).max(2).optional().describe("Metres that a draped stretch strays to either side."),
});

const strokeSchema = z.object({
  id,
  name,
  points: z.array(point2).min(1).max(LIMITS.strokePoints).describe("Where it was dragged, as x, z pairs."),
  radius: z.number().positive().max(100),
  amount: z.number().min(-1).max(1).describe("Added to the mess of the automatic cables that pass over it."),
});

export const dressingCellFields = {
  rules: version2(rulesSchema).optional().describe("What an automatic cable must keep to."),
  poleLines: version2(listWithIds(poleLineSchema).max(LIMITS.poleLines)).optional(),
  poles: version2(listWithIds(poleChoiceSchema).max(LIMITS.polesPerCell))
    .optional()
    .describe("The designer's choices about automatic poles."),
  runs: version2(listWithIds(runSchema).max(LIMITS.runs)).optional(),
  strokes: version2(listWithIds(strokeSchema).max(LIMITS.strokes)).optional().describe("Of the brush."),
};

export type StretchKind = (typeof STRETCH_KINDS)[number];
export type Rules = z.infer<typeof rulesSchema>;
export type PoleLine = z.infer<typeof poleLineSchema>;
export type PoleChoice = z.infer<typeof poleChoiceSchema>;
export type PointAbroad = z.infer<typeof pointAbroadSchema>;
export type RunPoint = z.infer<typeof runPointSchema>;
export type Run = z.infer<typeof runSchema>;
export type Stroke = z.infer<typeof strokeSchema>;

/** What a run has where it does not say. */
export const RUN_DEFAULTS = { bundle: 1, spread: 0.12, slack: 0.35 };

export const stretchKindAt = ({ stretches }: { stretches?: StretchKind[] }, index: number): StretchKind =>
  stretches?.[index] ?? "hang";
