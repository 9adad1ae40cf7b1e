import { type Cell, cellSchema } from "../../../shared/format/cell.ts";
import type { Project } from "../../../shared/format/project.ts";
import { FIRST_VERSION } from "../../../shared/format/versions.ts";
import { BUILT_IN_STYLES } from "../../../shared/layout/builtIn.ts";
import { type RecipesAndStyles, type Site, siteBuilder } from "../../../shared/pipeline/site.ts";
import { findById } from "../../../shared/util/ids.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { currentProject } from "./document.ts";
import { withMeshes } from "./meshes.ts";
import { type Subject, useView } from "./view.ts";

/** The id of the recipe view's one building. */
export const SPECIMEN = "specimen";

/** The recipe view is a cell that is not in the document, so every tool and layer works there too. */
export const specimenCell = memoizeLast((recipe: string): Cell => {
  const cell = { version: FIRST_VERSION, id: SPECIMEN, style: BUILT_IN_STYLES[0].id, mess: 0, seed: 0 };
  // No real cell can have this id, so an edit that is aimed at it changes nothing.
  return { ...cellSchema.parse({ ...cell, buildings: [{ id: SPECIMEN, recipe, at: [0, 0, 0] }] }), id: "/" };
});

export const buildSite = siteBuilder();

const siteOf = memoizeLast(
  (project: Project, source: RecipesAndStyles, subject: Subject | undefined): Site | undefined => {
    const recipe = subject?.kind === "recipe" ? findById(project.recipes, subject.id) : undefined;
    const cell = subject?.kind === "cell" ? findById(project.cells, subject.id) : recipe && specimenCell(recipe.id);
    return cell && buildSite({ ...source, cells: project.cells }, cell);
  },
);

/** The subject, laid out as the document now has it. */
export const currentSite = (): Site | undefined =>
  siteOf(currentProject(), withMeshes(currentProject()), useView.getState().subject);
