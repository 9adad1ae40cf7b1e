import type { Cell } from "../format/cell.ts";
import { WIRING_PATH } from "../format/project.ts";
import type { LoadedProject } from "../format/readProject.ts";
import type { Model } from "../models/model.ts";
import { cellFindings, placeFindings, projectFindings } from "../problems/findProblems.ts";
import { type Finding, isError, type Problem } from "../problems/problem.ts";
import { buildScene, type Scene } from "../scene/scene.ts";
import { cellGlb, type GlbOptions } from "./cellGlb.ts";
import { cellJson, type ExportOptions } from "./cellJson.ts";
import { propNodes } from "./harbourJson.ts";
import { readModels } from "./readModels.ts";

export interface ExportRequest extends ExportOptions, GlbOptions {
  /** The ids of the cells to export; all of them if absent. */
  cells?: readonly string[];
}

export interface ExportReport {
  exported: { id: string; cables: number; wires: number }[];
  /** Cells that an error kept from being exported. Their earlier exports are left alone. */
  skipped: string[];
  problems: Problem[];
}

export interface ExportProgress {
  done: number;
  total: number;
  /** The id of the cell that is being worked on. */
  cell: string;
}

export type WriteCell = (cell: { id: string; glb: Uint8Array; json: string }) => Promise<void>;

/** What exporting needs from the program round it. */
export interface ExportHost {
  write: WriteCell;
  /** Gives a model that a recipe names, or throws a message that names the file and the cause. */
  readModel(path: string): Promise<Model>;
  onProgress?(progress: ExportProgress): void;
}

/** Whether an error outside the cell's own rules would make its export wrong. */
function isSpoiled(scene: Scene, loaded: LoadedProject, outside: readonly Finding[]): boolean {
  const recipes = scene.layout.buildings.map(({ resolved }) => `recipe/${resolved.recipe.id}`);
  const files = new Set([`cell/${scene.cell.id}`, ...recipes]);
  // An unreadable wiring.json might replace any style, and an unreadable recipe might be the style's pole.
  const { pole } = scene.style;
  const mayLackPole = pole !== undefined && !loaded.sources.has(`recipe/${pole}`);
  const unreadable = (path: string): boolean => path === WIRING_PATH || (mayLackPole && path.startsWith("recipes/"));
  return loaded.broken.some(unreadable) || outside.some((finding) => isError(finding) && files.has(finding.file));
}

/** Exports each cell that has no error. An error in one does not stop the others. */
export async function exportProject(
  loaded: LoadedProject,
  request: ExportRequest,
  host: ExportHost,
): Promise<ExportReport> {
  const { project, sources } = loaded;
  const outside = projectFindings(project);
  const report: ExportReport = {
    exported: [],
    skipped: [],
    problems: [...loaded.problems, ...placeFindings(outside, sources)],
  };
  const wanted = (cell: Cell): boolean => request.cells?.includes(cell.id) ?? true;
  const cells = project.cells.filter(wanted);

  for (const [done, cell] of cells.entries()) {
    host.onProgress?.({ done, total: cells.length, cell: cell.id });
    const scene = buildScene(project, cell);
    const findings = cellFindings(scene, project);
    report.problems.push(...placeFindings(findings, sources));
    if (findings.some(isError) || isSpoiled(scene, loaded, outside)) {
      report.skipped.push(cell.id);
      continue;
    }
    const shown = scene.layout.buildings.filter(({ id }) => request.buildings || propNodes(scene).has(id));
    const { models, findings: leftOut } = await readModels(shown, host.readModel);
    report.problems.push(...placeFindings(leftOut, sources));
    await host.write({ id: cell.id, glb: await cellGlb(scene, request, models), json: cellJson(scene, request) });
    report.exported.push({ id: cell.id, cables: scene.stringing.cables.length, wires: scene.wires.length });
  }
  return report;
}
