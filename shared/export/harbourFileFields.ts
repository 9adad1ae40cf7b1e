import { z } from "zod";
import { wireSchema } from "../format/cell.ts";
import { id, point3 } from "../format/fields.ts";
import { dentSchema, floatSchema, seaSchema, winchSchema } from "../format/harbour.ts";
import { terrainSchema } from "../format/terrain.ts";

const prop = {
  id,
  at: point3.describe("Where it rests."),
  yaw: z.number(),
  scale: point3,
  node: z.string().describe("Its node in the .glb."),
};

const winch = z.object({
  ...winchSchema.shape,
  building: id.optional().describe("What carries it."),
  mass: z.number().describe("Of the load and the rope, at `length`."),
  stiffness: z.number(),
  damping: z.number(),
});

const mooring = wireSchema.extend({
  points: z.array(point3).describe("Where they rest."),
  floaters: z.array(id.nullable()).describe("For each point, the floater that carries it."),
});

/** Describes what harbourJson.ts adds to a `.cell.json`. */
export const harbourFileFields = {
  seas: z.array(seaSchema).optional(),
  floaters: z.array(z.object({ ...prop, ...floatSchema.shape, sea: id })).optional(),
  winches: z.array(winch).optional(),
  dentables: z.array(z.object({ ...prop, ...dentSchema.shape })).optional(),
  moorings: z.array(mooring).optional(),
  ground: terrainSchema.optional().describe("Only in a cell that has a winch or a dentable building."),
};
