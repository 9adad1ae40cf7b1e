import { z } from "zod";
import { DENSITY_RANGE, ROLES, SCALE_RANGE } from "../format/levelSource.ts";
import { modelPath } from "../format/recipe.ts";
import type { LevelListing } from "../levelImport/levelScene.ts";
import type { Model } from "../models/model.ts";
import type { ImportPlan } from "../sceneImport/planImport.ts";
import type { SceneListing } from "../sceneImport/sourceScene.ts";
import { channel, signal } from "./channel.ts";
import { ticket } from "./imports.ts";

/** Asks for a scene, and gives its path from the project's folder. From then on, this project may read it. */
export const chooseSceneFile = channel<string | undefined>()("scenes:choose", z.undefined());

/** The same for a file that was dropped on the window, given its whole path. */
export const takeDroppedScene = channel<string>()("scenes:dropped", z.string());

/** `boxes` is for a cell that was imported as boxes, and stays so. */
export type LoadedScene = { level: LevelListing } | { boxes: SceneListing };

/** Gives nothing for a file that is outside the project and was not chosen on this machine. */
export const loadScene = channel<LoadedScene | undefined>()(
  "scenes:load",
  z.object({ ticket, file: z.string(), asBoxes: z.boolean().optional() }),
);

/** Some meshes of the level that was loaded under this ticket, for a preview. */
export const loadSceneShapes = channel<Model[]>()("scenes:shapes", z.object({ ticket, shapes: z.array(z.string()) }));

const planRequest = z.object({
  ticket,
  file: z.string(),
  choices: z
    .object({
      scale: z.number().min(SCALE_RANGE[0]).max(SCALE_RANGE[1]),
      density: z.number().min(DENSITY_RANGE[0]).max(DENSITY_RANGE[1]),
      roles: z.map(z.string(), z.enum(ROLES)).readonly(),
      opened: z.array(z.string()).readonly(),
      joined: z.array(z.array(z.string()).min(1).readonly()).readonly(),
    })
    .partial()
    .optional(),
  /** The roles in `choices` replace the remembered ones, and do not go on top of them. */
  rolesAreAll: z.boolean().optional(),
  upgrade: z.boolean().optional(),
  /** The `project` and the `cell` as JSON, which crosses between processes far faster than objects do. */
  document: z.string(),
});
export type PlanRequest = z.infer<typeof planRequest>;

/** Plans the import of the scene that was loaded under this ticket. */
export const planSceneImport = channel<ImportPlan>()("scenes:plan", planRequest);

/** Writes some of that scene's shapes into the project. */
export const keepSceneShapes = channel()(
  "scenes:keep",
  z.object({ ticket, models: z.array(z.object({ path: modelPath, shape: z.string() })) }),
);

/** Watches this scene in place of the last, or none. Says whether it may be read, and so is being watched. */
export const watchScene = channel<boolean>()("scenes:watch", z.string().optional());

export const sceneChanged = signal<undefined>("scenes:changed");
