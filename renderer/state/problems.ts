import { create } from "zustand";
import type { Cell } from "../../shared/format/cell.ts";
import type { Project } from "../../shared/format/project.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { cellFindings, placeFindings, projectFindings } from "../../shared/problems/findProblems.ts";
import { modelFindings } from "../../shared/problems/modelFindings.ts";
import type { Finding, Problem } from "../../shared/problems/problem.ts";
import { buildScene } from "../../shared/scene/scene.ts";
import { affectsActions } from "./actionInputs.ts";
import { useDocument } from "./document.ts";
import { checkNextModel, useModelFaults } from "./modelFaults.ts";
import { currentScene } from "./scene.ts";

interface ProblemsState {
  /** What `spanwright check` would print if the project were saved now. */
  problems: readonly Problem[];
  /** How many cells have still to be looked at. */
  unchecked: number;
  open: boolean;
}

export const useProblems = affectsActions(create<ProblemsState>(() => ({ problems: [], unchecked: 0, open: false })));

const QUIET_MS = 150;
/** Checking a cell means stringing it, so a large project's other cells wait until the panel is open. */
const MOST_CELLS_UNASKED = 24;

const checked = new WeakMap<Cell, { recipes: unknown; styles: unknown; findings: Finding[] }>();

function knownFindings(cell: Cell, { recipes, styles }: Project): Finding[] | undefined {
  const known = checked.get(cell);
  return known?.recipes === recipes && known.styles === styles ? known.findings : undefined;
}

function check(cell: Cell, project: Project): void {
  const shown = currentScene();
  const findings = cellFindings(shown?.cell === cell ? shown : buildScene(project, cell), project);
  checked.set(cell, { recipes: project.recipes, styles: project.styles, findings });
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Checks one cell a turn, the one in view first, so that the editor stays alive. */
function step(): void {
  const { history, saved } = useDocument.getState();
  if (history.mark) return;
  const project = history.present;
  void checkNextModel(project);
  const waiting = project.cells.filter((cell) => !knownFindings(cell, project));
  const checksAll = project.cells.length <= MOST_CELLS_UNASKED || useProblems.getState().open;
  const next = waiting.find((cell) => cell === currentScene()?.cell) ?? (checksAll ? waiting[0] : undefined);
  if (next) {
    check(next, project);
    timer = setTimeout(step);
  }
  // Placing findings reads the files' text, so on a long run it is done only now and then.
  if (next && waiting.length % 20 !== 0) return;
  const findings = [
    ...projectFindings(project),
    ...project.cells.flatMap((cell) => knownFindings(cell, project) ?? []),
    ...modelFindings(project, useModelFaults.getState().faults),
  ];
  const placed = findings.length > 0 ? placeFindings(findings, planSave(saved, project).saved.sources) : [];
  useProblems.setState({ problems: [...saved.problems, ...placed], unchecked: waiting.length });
}

function checkSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(step, QUIET_MS);
}

export function showProblems(open: boolean): void {
  useProblems.setState({ open });
  checkSoon();
}

useDocument.subscribe(checkSoon);
useModelFaults.subscribe(checkSoon);
