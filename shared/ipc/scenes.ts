import { z } from "zod";
import { ROLES } from "../format/levelSource.ts";
import { modelPath } from "../format/recipe.ts";
import type { ImportPlan } from "../sceneImport/planImport.ts";
import type { SceneListing } from "../sceneImport/sourceScene.ts";
import { channel, signal } from "./channel.ts";
import { ticket } from "./imports.ts";

/** Asks for a scene, and gives its path from the project's folder. From then on, this project may read it. */
export const chooseSceneFile = channel<string | undefined>()("scenes:choose", z.undefined());

/** Gives nothing for a file that is outside the project and was not chosen on this machine. */
export const loadScene = channel<SceneListing | undefined>()("scenes:load", z.object({ ticket, file: z.string() }));

const planRequest = z.object({
  ticket,
  file: z.string(),
  roles: z.map(z.string(), z.enum(ROLES)).optional(),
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
