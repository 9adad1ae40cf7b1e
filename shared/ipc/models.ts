import { z } from "zod";
import { modelPath, type Part, RECIPE_KINDS, type Recipe } from "../format/recipe.ts";
import type { Model } from "../models/model.ts";
import type { Meshes } from "../obstacles/triangles.ts";
import { channel } from "./channel.ts";
import { ticket } from "./imports.ts";

const names = z.object({ id: z.string(), name: z.string() });
const point = z.tuple([z.number(), z.number(), z.number()]);
const recipeRequest = names.extend({ kind: z.enum(RECIPE_KINDS), height: z.number().positive().optional() });
const partsRequest = names.extend({ box: z.object({ at: point, size: point }) });

export type RecipeRequest = z.infer<typeof recipeRequest>;
export type PartsRequest = z.infer<typeof partsRequest>;
export type ModelFit = { recipe: Recipe } | { parts: Part[] };

/** Asks for a glTF file. Gives nothing if the user cancels. */
export const chooseModelFile = channel<string | undefined>()("models:choose", z.undefined());

/** Reads a file that was chosen or dropped, and writes nothing. */
export const inspectModelFile = channel<Model>()("models:inspect", z.object({ ticket, file: z.string() }));

/** Makes a recipe of it, or parts for one. They name the place that `copyFittedModel` will fill. */
export const fitModelFile = channel<ModelFit>()(
  "models:fit",
  z.object({ ticket, file: z.string(), wanted: z.union([recipeRequest, partsRequest]) }),
);

/** Copies it and its side files into the project. */
export const copyFittedModel = channel()("models:copy", ticket);

export const loadProjectModel = channel<Model>()("models:load", modelPath);

/** The triangles that cables meet, or why each file cannot be read. */
export const loadProjectMeshes = channel<Meshes>()("models:meshes", z.array(modelPath));

/** What `spanwright check` says of one of the project's models. */
export const checkProjectModel = channel<string[]>()("models:check", modelPath);
