import { z } from "zod";
import { artCableFields } from "./art.ts";
import { dressingCellFields, ownStyle, streetPolesSchema, stretchesSchema, wirePointSchema } from "./dressing.ts";
import { byName, color, coordinate, fixingId, id, listWithIds, name, point2, point3, seed } from "./fields.ts";
import { harbourBuildingFields, harbourCellFields } from "./harbour.ts";
import { foundBuildingFields, sourceCellFields } from "./levelSource.ts";
import { LIMITS } from "./limits.ts";
import { fixingSchema } from "./recipe.ts";
import { terrainSchema } from "./terrain.ts";
import { version, version2 } from "./versions.ts";

export const STATES = ["taut", "slack", "broken", "fallen"] as const;

const stretch = z
  .number()
  .min(-1_000)
  .max(1_000)
  .refine((factor) => Math.abs(factor) >= 0.001, "a scale cannot be 0");

export const buildingSchema = z.object({
  id,
  name,
  recipe: id,
  at: point3,
  yaw: z.number().min(-36_000).max(36_000).default(0),
  scale: z
    .tuple([stretch, z.number().min(0.001).max(1_000), stretch])
    .optional()
    .describe("Along the building's own axes. A negative x or z mirrors it."),
  parameters: byName(coordinate).optional().describe("Values that replace the recipe's."),
  fixings: listWithIds(fixingSchema.extend({ part: id }))
    .optional()
    .describe("Fixings on this building alone."),
  off: z.array(z.string()).optional().describe('The recipe\'s fixings that are switched off here, as "part/fixing".'),
  on: version2(id).optional().describe("The building whose wall or roof it is on, and which takes it along in edits."),
  ...harbourBuildingFields,
  ...foundBuildingFields,
});

const streetSchema = z.object({
  id,
  name,
  points: z.array(point2).min(2).describe("The centre line, as x, z pairs."),
  width: z.number().positive().max(1_000),
  poles: version2(streetPolesSchema).optional(),
});

export const wireSchema = z.object({
  id,
  name,
  points: z.array(wirePointSchema).min(2).max(LIMITS.wirePoints),
  stretches: version2(stretchesSchema).optional(),
  gravity: z.number().min(-1_000).max(1_000).default(5),
  steps: z.int().min(1).max(LIMITS.wireSteps).default(64),
  sides: z.int().min(3).max(LIMITS.sides).default(6),
  subSplines: z.int().min(1).max(LIMITS.wireStrands).default(3),
  frequency: z.number().min(-10_000).max(10_000).default(20),
  amplitude: z.number().min(0).max(100).default(1),
  seed: seed.default(1),
  radius: z.number().positive().max(1).default(0.02),
  color: color.default("#d9482b"),
  pulse: z.boolean().default(false).describe("A light that travels from the first point to the last."),
});

const cableChoiceSchema = z.object({
  id,
  from: fixingId,
  to: fixingId,
  banned: z.boolean().optional().describe("Never string this pair. Without it, the cable is pinned."),
  sag: z.number().min(0).max(2).optional().describe("One sag for every state, as a share of the level length."),
  fate: z.enum(["break", "hold"]).optional(),
  light: z.boolean().optional().describe("Its live end gets one of the cell's two lights."),
  seed: seed.optional().describe("Used for its rolls in place of the cell's."),
  frozen: z.boolean().optional().describe("Written by freezing, and removed by thawing."),
  ...artCableFields,
  style: ownStyle,
});

const zoneSchema = z.object({
  id,
  name,
  points: z.array(point2).min(3).max(LIMITS.zonePoints).describe("The outline, as x, z pairs."),
  mess: z.number().min(0).max(1).optional().describe("For the fixings inside it."),
  state: z.enum(STATES).optional().describe("Of the cables whose middle is inside it, whatever the cell's state."),
  keepClear: z.boolean().optional().describe("No automatic cable crosses it."),
  style: ownStyle,
});

const groupSchema = z.object({
  id,
  name,
  members: z
    .record(z.string(), z.array(id))
    .describe('Ids, under the key of the list that each is in, such as "buildings".'),
});

export const cellSchema = z.object({
  version,
  id,
  name,
  style: id,
  mess: z.number().min(0).max(1),
  seed,
  state: z.enum(STATES).default("taut").describe("The state that a game starts in."),
  buildings: listWithIds(buildingSchema).max(LIMITS.buildingsPerCell),
  streets: listWithIds(streetSchema).default([]),
  wires: listWithIds(wireSchema).default([]),
  cables: listWithIds(cableChoiceSchema).default([]).describe("The designer's choices about single cables."),
  ground: terrainSchema.optional(),
  zones: listWithIds(zoneSchema).max(LIMITS.zones).optional(),
  frozen: z.array(id).optional().describe("Buildings and poles that get no more automatic cables."),
  groups: version2(listWithIds(groupSchema))
    .optional()
    .describe("Things that the editor selects together. They change no cable."),
  ...dressingCellFields,
  ...sourceCellFields,
  ...harbourCellFields,
});

export type State = (typeof STATES)[number];
export type Building = z.infer<typeof buildingSchema>;
export type Street = z.infer<typeof streetSchema>;
export type WirePoint = z.infer<typeof wirePointSchema>;
export type Wire = z.infer<typeof wireSchema>;
export type CableChoice = z.infer<typeof cableChoiceSchema>;
export type NamedGroup = z.infer<typeof groupSchema>;
export type Zone = z.infer<typeof zoneSchema>;
export type Cell = z.infer<typeof cellSchema>;
