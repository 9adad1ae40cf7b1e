import { z } from "zod";
import { coordinate, fixingId, id, listWithIds, point3 } from "./fields.ts";
import { FIXING_KINDS } from "./recipe.ts";
import { version2, version2Values } from "./versions.ts";

export const ROLES = ["building", "pole", "prop", "ground", "road", "ignored"] as const;
export const SCALE_RANGE = [0.0001, 10_000] as const;
export const DENSITY_RANGE = [0.1, 4] as const;

const factor = z.number().positive();

const objectSchema = z.object({
  name: z.string().describe("In the scene."),
  role: version2Values(z.enum(ROLES), ["road"]),
  building: id.optional().describe("The building that it became."),
  recipe: id.optional().describe("The recipe that the import gave that building."),
  chosen: version2(z.boolean()).optional().describe("The role is the designer's, and not a guess."),
  shape: version2(z.string()).optional().describe("A fingerprint of its meshes."),
  at: version2(point3).optional().describe("The centre of its base in the scene, in metres."),
});

const madeRecipeSchema = z.object({
  id,
  shape: z.string().describe("A fingerprint of the mesh that it was made from."),
  scale: z.tuple([factor, factor, factor]).describe("The scale in the scene at which the mesh is the recipe's size."),
});

const lostSchema = z.object({
  id: fixingId,
  object: z.string().describe("The name of what it was on."),
  at: point3.describe("Where it was."),
  local: point3.describe("The same, in the frame of its building."),
});

const levelSchema = z.object({
  scale: z.number().min(SCALE_RANGE[0]).max(SCALE_RANGE[1]).default(1).describe("Metres in a unit of the scene."),
  density: z.number().min(DENSITY_RANGE[0]).max(DENSITY_RANGE[1]).default(1).describe("Of the fixings that are found."),
  floor: z.boolean().default(true).describe("The level is its own floor. If not, it stands on the cell's ground."),
  groups: z
    .array(z.object({ name: z.string(), role: z.enum(ROLES) }))
    .optional()
    .describe("Roles that were given to all that is under a node."),
  opened: z.array(z.string()).optional().describe("Nodes whose children are objects of their own."),
  joined: z.array(z.array(z.string()).min(1)).optional().describe("Lists of nodes that are each one object."),
  lost: listWithIds(lostSchema).optional().describe("Fixings that held a cable or a wire, and have left the scene."),
});

const sourceSchema = z.object({
  file: z.string().min(1).describe("The glTF scene, from the project's folder."),
  objects: z.array(objectSchema).default([]),
  recipes: listWithIds(madeRecipeSchema).default([]),
  level: version2(levelSchema).optional().describe("Absent where the scene was imported as boxes."),
});

const foundSchema = z.object({
  id,
  part: id,
  kind: z.enum(FIXING_KINDS),
  at: point3.describe("Its mount, as three fractions of the part's box."),
  offset: point3.describe("Metres from there to where cables end."),
});

/** The keys of a building that hold what was found on it where it stands. */
export const foundBuildingFields = {
  found: version2(listWithIds(foundSchema))
    .optional()
    .describe("Fixings that were found on its surface. They are switched off and moved as a recipe's are."),
  decks: version2(z.array(z.array(coordinate).length(6)))
    .optional()
    .describe("Boxes around its raised surfaces that people can walk to: least x, y, z, then most, in its own frame."),
};

/** The keys of a cell that remember the scene it was imported from. */
export const sourceCellFields = {
  source: sourceSchema.optional().describe("Written by importing a scene, and used to import it again."),
};

export type Role = (typeof ROLES)[number];
export type SourceObject = z.infer<typeof objectSchema>;
export type MadeRecipe = z.infer<typeof madeRecipeSchema>;
export type LevelSource = z.infer<typeof sourceSchema>;
export type LevelSettings = z.infer<typeof levelSchema>;
export type FoundFixing = z.infer<typeof foundSchema>;
export type LostFixing = z.infer<typeof lostSchema>;

export const isFloor = (role: Role | undefined): role is "ground" | "road" => role === "ground" || role === "road";

/** Whether a cell's scene was imported as collision boxes, as the first release did. It stays so until it is upgraded. */
export const isImportedAsBoxes = ({ source }: { source?: LevelSource }): boolean =>
  source !== undefined && !source.level;
