import { artFindings, artOfProject } from "../../../shared/art/uses.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import type { Finding, Problem } from "../../../shared/format/problem.ts";
import type { Project } from "../../../shared/format/project.ts";
import { planSave } from "../../../shared/format/writeProject.ts";
import type { Meshes } from "../../../shared/obstacles/triangles.ts";
import { neighboursOf } from "../../../shared/pipeline/site.ts";
import { placeFindings, projectFindings } from "../../../shared/problems/findProblems.ts";
import { modelFindings } from "../../../shared/problems/modelFindings.ts";
import { sameItems } from "../../../shared/util/differences.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { useDocument } from "../../editor/state/document.ts";
import { loadMeshes, useMeshes, withMeshes } from "../../editor/state/meshes.ts";
import { checkNextModel, useModelFaults } from "../../editor/state/modelFaults.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { currentSite } from "../../editor/state/site.ts";
import { subjectFindings } from "../../editor/state/strung.ts";
import { type CellInput, cellInput } from "../../editor/stringing/cellJob.ts";
import { Background } from "../../workers/Background.ts";

interface ProblemsState {
  /** What `spanwright check` would print if the project were saved now. */
  problems: readonly Problem[];
  /** How many cells have still to be looked at. */
  unchecked: number;
  open: boolean;
}

export const useProblems = affectsActions(
  projectStore<ProblemsState>(() => ({ problems: [], unchecked: 0, open: false })),
);

const QUIET_MS = 150;
/** Placing findings reads the files' text, so on a long run it is done only now and then. */
const PUBLISH_MS = 500;
/** Checking a cell means stringing it, so a large project's other cells wait until the panel is open. */
const MOST_CELLS_UNASKED = 24;

const checked = new WeakMap<
  Cell,
  { recipes: unknown; styles: unknown; meshes?: Meshes; neighbours: Cell[]; findings: Finding[] }
>();

function knownFindings(cell: Cell, { recipes, styles, cells }: Project): Finding[] | undefined {
  const known = checked.get(cell);
  if (known && !sameItems(known.neighbours, neighboursOf({ cells }, cell))) return undefined;
  // Triangles that were read for other cells make no difference.
  const { meshes } = useMeshes.getState();
  const hasSameMeshes = Object.entries(known?.meshes ?? {}).every(([path, mesh]) => meshes?.[path] === mesh);
  return known?.recipes === recipes && known.styles === styles && hasSameMeshes ? known.findings : undefined;
}

const otherCells = new Background<CellInput, Finding[]>(
  () => new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" }),
);

/** False if an edit got in the way. */
async function check(cell: Cell, project: Project): Promise<boolean> {
  await loadMeshes(project, cell);
  if (project !== useDocument.getState().history.present) return false;
  const { meshes } = useMeshes.getState();
  const findings = await reportingFailure(`The cell "${cell.id}" could not be checked`, () =>
    cell === currentSite()?.cell
      ? subjectFindings()
      : otherCells.run(cellInput({ ...withMeshes(project), cells: project.cells }, cell)),
  );
  if (findings)
    checked.set(cell, {
      recipes: project.recipes,
      styles: project.styles,
      meshes,
      neighbours: neighboursOf(project, cell),
      findings,
    });
  return findings !== undefined;
}

function publish(unchecked: number): void {
  const { history, saved } = useDocument.getState();
  const project = history.present;
  const findings = [
    ...projectFindings(project),
    ...project.cells.flatMap((cell) => knownFindings(cell, project) ?? []),
    ...modelFindings(project, useModelFaults.getState().faults),
    ...artFindings(artOfProject(project), useArtFiles.getState().faults),
  ];
  const needsText = findings.length > 0 || saved.problems.some(({ finding }) => finding);
  const { problems, sources } = needsText ? planSave(saved, project).saved : saved;
  useProblems.setState({ problems: [...problems, ...placeFindings(findings, sources)], unchecked });
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Checks one cell after another, the one in view first, until anything changes. */
async function checkCells(): Promise<void> {
  const { history } = useDocument.getState();
  if (history.mark) return;
  const [own, project, shown] = [timer, history.present, currentSite()?.cell];
  void checkNextModel(project);
  const waiting = project.cells.filter((cell) => !knownFindings(cell, project));
  const checksAll = project.cells.length <= MOST_CELLS_UNASKED || useProblems.getState().open;
  const due = [...waiting.filter((cell) => cell === shown), ...waiting.filter((cell) => checksAll && cell !== shown)];
  let [unchecked, publishAt] = [waiting.length, 0];
  for (const cell of due) {
    // What is known of the cell in view does not wait for the others, which may take seconds.
    if (cell !== shown && performance.now() >= publishAt) {
      publish(unchecked);
      publishAt = performance.now() + PUBLISH_MS;
    }
    if (await check(cell, project)) unchecked--;
    if (timer !== own) return;
  }
  otherCells.stop();
  publish(unchecked);
}

export function checkSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(checkCells, QUIET_MS);
}

export function showProblems(open: boolean): void {
  useProblems.setState({ open });
  checkSoon();
}

export function stopChecking(): void {
  clearTimeout(timer);
  timer = undefined;
  otherCells.stop();
}
