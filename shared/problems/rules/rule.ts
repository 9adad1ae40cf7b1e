import type { Project } from "../../format/project.ts";
import type { Scene } from "../../scene/scene.ts";
import type { SceneSource } from "../../scene/site.ts";
import type { Finding } from "../problem.ts";

/** A finding whose file and rule the caller fills in. */
export type Remark = Omit<Finding, "file">;

export type ProjectRule = (project: Project) => Finding[];
export type CellRule = (scene: Scene, source: SceneSource) => Remark[];
