import { z } from "zod";
import { id, listWithIds } from "./fields.ts";

export const ROLES = ["building", "pole", "prop", "ground", "ignored"] as const;

const factor = z.number().positive();

const objectSchema = z.object({
  name: z.string().describe("In the scene."),
  role: z.enum(ROLES),
  building: id.optional().describe("The building that it became."),
  recipe: id.optional().describe("The recipe that the import gave that building."),
});

const madeRecipeSchema = z.object({
  id,
  shape: z.string().describe("A fingerprint of the mesh that it was made from."),
  scale: z.tuple([factor, factor, factor]).describe("The scale in the scene at which the mesh is the recipe's size."),
});

const sourceSchema = z.object({
  file: z.string().min(1).describe("The glTF scene, from the project's folder."),
  objects: z.array(objectSchema).default([]),
  recipes: listWithIds(madeRecipeSchema).default([]),
});

/** The keys of a cell that remember the scene it was imported from. */
export const sourceCellFields = {
  source: sourceSchema.optional().describe("Written by importing a scene, and used to import it again."),
};

export type Role = (typeof ROLES)[number];
export type SourceObject = z.infer<typeof objectSchema>;
export type MadeRecipe = z.infer<typeof madeRecipeSchema>;
export type LevelSource = z.infer<typeof sourceSchema>;
