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

/** All that exporting one cell needs. It is plain data, so it can be sent to another thread. */
export interface CellJob {
  cell: Cell;
  /** The project, without its other cells. */
  loaded: LoadedProject;
  /** What is wrong outside the cells. */
  outside: readonly Finding[];
  request: ExportRequest;
}

export interface CellOutcome {
  /** Absent if an error kept it from being exported. */
  exported?: ExportReport["exported"][number];
  problems: Problem[];
}

export async function exportCell({ cell, loaded, outside, request }: CellJob, host: ExportHost): Promise<CellOutcome> {
  const scene = buildScene(loaded.project, cell);
  const findings = cellFindings(scene, loaded.project);
  const problems = placeFindings(findings, loaded.sources);
  if (findings.some(isError) || isSpoiled(scene, loaded, outside)) return { problems };
  const shown = scene.layout.buildings.filter(({ id }) => request.buildings || propNodes(scene).has(id));
  const { models, findings: leftOut } = await readModels(shown, host.readModel);
  await host.write({ id: cell.id, glb: await cellGlb(scene, request, models), json: cellJson(scene, request) });
  return {
    exported: { id: cell.id, cables: scene.stringing.cables.length, wires: scene.wires.length },
    problems: [...problems, ...placeFindings(leftOut, loaded.sources)],
  };
}

/** Does cells' jobs, `lanes` at a time. */
export interface CellRunner {
  lanes: number;
  run(job: CellJob): Promise<CellOutcome>;
}

/** Exports each cell that has no error. An error in one does not stop the others. */
export async function exportProject(
  loaded: LoadedProject,
  request: ExportRequest,
  host: ExportHost,
  runner: CellRunner = { lanes: 1, run: (job) => exportCell(job, host) },
): Promise<ExportReport> {
  const { project, sources } = loaded;
  const outside = projectFindings(project);
  const cells = project.cells.filter(({ id }) => request.cells?.includes(id) ?? true);
  const common = [...sources].filter(([key]) => !key.startsWith("cell/"));
  function jobFor(cell: Cell): CellJob {
    const own = new Map(common);
    const source = sources.get(`cell/${cell.id}`);
    if (source) own.set(`cell/${cell.id}`, source);
    const alone = { ...loaded, project: { ...project, cells: [cell] }, sources: own, brokenFiles: [], problems: [] };
    return { cell, loaded: alone, outside, request };
  }

  const outcomes: CellOutcome[] = [];
  let [next, done] = [0, 0];
  async function lane(): Promise<void> {
    while (next < cells.length) {
      const index = next++;
      host.onProgress?.({ done, total: cells.length, cell: cells[index].id });
      outcomes[index] = await runner.run(jobFor(cells[index])).catch((error) => {
        next = cells.length;
        throw error;
      });
      done++;
    }
  }
  // A failed write ends the export, but only once the other lanes have finished the files that they are on.
  const lanes = await Promise.allSettled(Array.from({ length: runner.lanes }, lane));
  for (const ended of lanes) if (ended.status === "rejected") throw ended.reason;

  return {
    exported: outcomes.flatMap(({ exported }) => exported ?? []),
    skipped: cells.filter((_, index) => !outcomes[index].exported).map(({ id }) => id),
    problems: [...loaded.problems, ...placeFindings(outside, sources), ...outcomes.flatMap(({ problems }) => problems)],
  };
}
