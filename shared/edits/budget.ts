import type { Budget } from "../format/project.ts";
import { assign, type Edit, editProject } from "./edit.ts";

export const setLimits = (limits: Budget): Edit =>
  editProject((project) => assign(project, { budget: { ...project.budget, ...limits } }));

export const resetLimits: Edit = editProject((project) => assign(project, { budget: undefined }));
