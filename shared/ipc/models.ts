import { z } from "zod";
import { modelPath } from "../format/recipe.ts";
import type { Model } from "../models/model.ts";
import { channel } from "./channel.ts";

/** Asks for a glTF file. Gives nothing if the user cancels. */
export const chooseModelFile = channel<string | undefined>()("models:choose", z.undefined());

/** Reads a file that was chosen or dropped, and writes nothing. */
export const inspectModelFile = channel<Model>()("models:inspect", z.string());

/** Copies it and its side files into the open project, and gives its path there. */
export const copyModelFile = channel<string>()("models:copy", z.string());

export const loadProjectModel = channel<Model>()("models:load", modelPath);

/** What `spanwright check` says of one of the project's models. */
export const checkProjectModel = channel<string[]>()("models:check", modelPath);
