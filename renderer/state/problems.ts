import type { Project } from "../../shared/format/project.ts";
import { cellFindings, projectFindings } from "../../shared/problems/findProblems.ts";
import type { Finding } from "../../shared/problems/problem.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { stage } from "../../shared/scene/stage.ts";

export const findingsOf = stage((project: Project, scene: Scene | undefined): Finding[] => [
  ...projectFindings(project),
  ...(scene && project.cells.includes(scene.cell) ? cellFindings(scene, project) : []),
]);
