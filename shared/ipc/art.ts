import { z } from "zod";
import type { ArtFit } from "../art/instances.ts";
import type { ImportedStyle } from "../edits/art.ts";
import { picturePath } from "../format/art.ts";
import { modelPath, recipeSchema } from "../format/recipe.ts";
import { styleSchema } from "../format/style.ts";
import { channel } from "./channel.ts";

export const ART_KINDS = ["model", "picture", "style"] as const;
export type ArtKind = (typeof ART_KINDS)[number];

/** A model or a picture of the project, as a game gets it. */
export interface LoadedArt extends ArtFit {
  glb: Uint8Array<ArrayBuffer>;
  warnings: string[];
}

export const loadArt = channel<LoadedArt>()("art:load", z.union([modelPath, picturePath]));

/** Gives nothing if the user cancels. */
export const chooseArtFile = channel<string | undefined>()("art:choose", z.enum(ART_KINDS));

/** Copies a file that was chosen or dropped into the project, and gives its path there. */
export const importArtFile = channel<string>()("art:import", z.string());

/** Asks where to write a style's file. Gives that place, or nothing if the user cancels. */
export const exportStyleFile = channel<string | undefined>()(
  "art:export-style",
  z.object({ style: styleSchema, pole: recipeSchema.optional() }),
);

/** Copies the art of a style's file into the project. The style itself is the caller's to add. */
export const importStyleFile = channel<ImportedStyle>()("art:import-style", z.string());
