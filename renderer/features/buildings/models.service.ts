import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { forgetModels } from "./projectModels.ts";

export const service = (project: OpenProject): void => project.onClose(forgetModels);
