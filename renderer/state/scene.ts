import { type Cell, cellSchema } from "../../shared/format/cell.ts";
import { FORMAT_VERSION } from "../../shared/format/fields.ts";
import { findById } from "../../shared/format/ids.ts";
import type { Project } from "../../shared/format/project.ts";
import { BUILT_IN_STYLES } from "../../shared/level/builtIn.ts";
import { type Scene, sceneBuilder } from "../../shared/scene/scene.ts";
import { stage } from "../../shared/scene/stage.ts";
import { currentProject, useProject } from "./document.ts";
import { type Subject, useView } from "./view.ts";

/** The id of the recipe view's one building. */
export const SPECIMEN = "specimen";

/** The recipe view is a cell that is not in the document, so every tool and layer works there too. */
const specimenCell = stage((recipe: string): Cell => {
  const cell = { version: FORMAT_VERSION, id: SPECIMEN, style: BUILT_IN_STYLES[0].id, mess: 0, seed: 0 };
  // No real cell can have this id, so an edit that is aimed at it changes nothing.
  return { ...cellSchema.parse({ ...cell, buildings: [{ id: SPECIMEN, recipe, at: [0, 0, 0] }] }), id: "/" };
});

const build = sceneBuilder();

const sceneOf = stage((project: Project, subject: Subject | undefined): Scene | undefined => {
  const recipe = subject?.kind === "recipe" ? findById(project.recipes, subject.id) : undefined;
  const cell = subject?.kind === "cell" ? findById(project.cells, subject.id) : recipe && specimenCell(recipe.id);
  return cell && build(project, cell);
});

export const currentScene = (): Scene | undefined => sceneOf(currentProject(), useView.getState().subject);

export function useScene(): Scene | undefined {
  const subject = useView((view) => view.subject);
  return sceneOf(useProject(), subject);
}
