import { z } from "zod";
import { modelPath } from "../format/recipe.ts";
import type { SourceScene } from "../sceneImport/sourceScene.ts";
import { channel, signal } from "./channel.ts";

/** Asks for a scene, and gives its path from the project's folder. From then on, this project may read it. */
export const chooseSceneFile = channel<string | undefined>()("scenes:choose", z.undefined());

/** Gives nothing for a file that is outside the project and was not chosen on this machine. */
export const loadScene = channel<SourceScene | undefined>()("scenes:load", z.string());

/** Writes shapes of the scene that was loaded last into the project. */
export const keepSceneShapes = channel()("scenes:keep", z.array(z.object({ path: modelPath, shape: z.string() })));

/** Watches this scene in place of the last, or none. Says whether it may be read, and so is being watched. */
export const watchScene = channel<boolean>()("scenes:watch", z.string().optional());

export const sceneChanged = signal<undefined>("scenes:changed");
