import { emptyCell } from "../../../shared/edits/project.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import { isImportedAsBoxes } from "../../../shared/format/levelSource.ts";
import {
  chooseSceneFile,
  keepSceneShapes,
  type LoadedScene,
  loadScene,
  type PlanRequest,
  planSceneImport,
} from "../../../shared/ipc/scenes.ts";
import { applyImport } from "../../../shared/sceneImport/applyImport.ts";
import { detailsOf, summaryOf } from "../../../shared/sceneImport/report.ts";
import { findById } from "../../../shared/util/ids.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { RunningImport } from "../../editor/state/imports.ts";
import { retryMeshes } from "../../editor/state/meshes.ts";
import { notify, withdraw } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { showSubject } from "../../editor/state/view.ts";

const FAILURE = "The scene was not imported";

interface ReadScene {
  /** Its worker holds the scene's meshes. */
  running: RunningImport;
  /** The scene's path from the project's folder. */
  file: string;
  scene: LoadedScene;
}

/** A scene that has been read and waits for its roles. Without `cellId` it becomes a new cell. */
export interface PendingScene extends ReadScene {
  cellId?: string;
}

/** `choices` counts the files chosen, since choosing one can let the watcher see it. */
export const useSceneImport = projectStore<{
  pending?: PendingScene;
  watches: boolean;
  isOutOfReach: boolean;
  choices: number;
}>(() => ({
  watches: true,
  isOutOfReach: false,
  choices: 0,
}));

export const fileNameOf = (file: string): string => file.slice(file.lastIndexOf("/") + 1);

async function readScene(running: RunningImport, file: string, cell?: Cell): Promise<ReadScene | undefined> {
  const asBoxes = cell !== undefined && isImportedAsBoxes(cell);
  const scene = await running.step(`Reading ${fileNameOf(file)}`, (ticket) =>
    call(loadScene, { ticket, file, asBoxes }),
  );
  return scene && { running, file, scene };
}

async function chooseScene(running: RunningImport, cell?: Cell): Promise<ReadScene | undefined> {
  const file = await call(chooseSceneFile);
  if (file === undefined) return undefined;
  useSceneImport.setState(({ choices }) => ({ choices: choices + 1 }));
  return readScene(running, file, cell);
}

/** The cell's own scene, or the one that the designer points to if that may not be read. */
const sceneOf = async (running: RunningImport, cell: Cell): Promise<ReadScene | undefined> =>
  (cell.source && (await readScene(running, cell.source.file, cell))) ?? chooseScene(running, cell);

type Answers = Pick<PlanRequest, "choices" | "rolesAreAll" | "upgrade">;

async function apply({ running, file, cellId }: PendingScene, answers: Answers = {}, name = ""): Promise<void> {
  const written = new Set<string>();
  // A plan is only good for the document that it was made from.
  for (;;) {
    await running.afterGesture();
    const project = currentProject();
    const cell = cellId === undefined ? emptyCell(name) : findById(project.cells, cellId);
    if (!cell) return;
    const plan = await running.step(`Fitting the shapes of ${fileNameOf(file)}`, (ticket) =>
      call(planSceneImport, {
        ticket,
        file,
        ...answers,
        document: JSON.stringify({ project, cell }),
      }),
    );
    if (currentProject() !== project) continue;
    const models = plan.models.filter(({ path }) => !written.has(path));
    await running.step("Writing the models", (ticket) => call(keepSceneShapes, { ticket, models }));
    for (const { path } of models) written.add(path);
    await running.afterGesture();
    if (currentProject() !== project) continue;

    retryMeshes();
    const summary = summaryOf(plan.report);
    edit(cellId === undefined ? "Import scene" : `Import again (${summary})`, applyImport(cell, plan));
    if (cellId === undefined) showSubject({ kind: "cell", id: cell.id });
    withdraw(FAILURE);
    return notify("done", `Imported ${fileNameOf(file)}: ${summary}`, detailsOf(plan.report).join("\n"));
  }
}

export const importScene = (pending: PendingScene, answers: Answers, name: string): Promise<void> =>
  pending.running.finish(FAILURE, () => apply(pending, answers, name));

/** Opens the dialog of roles: for a new cell, or for `cell`, from its own scene unless `anotherFile`. */
export async function offerScene(cell?: Cell, anotherFile = false): Promise<void> {
  const running = new RunningImport();
  const read = await running.attempt(FAILURE, () =>
    cell && !anotherFile ? sceneOf(running, cell) : chooseScene(running, cell),
  );
  if (!read) return running.end();
  useSceneImport.getState().pending?.running.end();
  useSceneImport.setState({ pending: { ...read, cellId: cell?.id } });
  running.whenEnded(() => useSceneImport.setState({ pending: undefined }));
}

const latestOfCell = new Map<string, RunningImport>();

/** Takes the place of one that is still running for the cell, since that has read an older file. */
export function importAgain(cell: Cell): Promise<void> {
  const running = new RunningImport();
  latestOfCell.get(cell.id)?.end();
  latestOfCell.set(cell.id, running);
  running.whenEnded(() => latestOfCell.delete(cell.id));
  return running.finish(FAILURE, async () => {
    const read = await sceneOf(running, cell);
    if (read) await apply({ ...read, cellId: cell.id });
  });
}
