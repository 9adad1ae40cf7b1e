import { inSequence } from "../../../shared/edits/edit.ts";
import { dropUntouchedCell, emptyCell } from "../../../shared/edits/project.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import { isImportedAsBoxes } from "../../../shared/format/levelSource.ts";
import {
  chooseSceneFile,
  keepSceneShapes,
  type LoadedScene,
  loadScene,
  type PlanRequest,
  planSceneImport,
  takeDroppedScene,
} from "../../../shared/ipc/scenes.ts";
import { suggestedScale } from "../../../shared/levelImport/choices.ts";
import { looksLikeLevel } from "../../../shared/levelImport/looksLikeLevel.ts";
import { applyImport } from "../../../shared/sceneImport/applyImport.ts";
import { detailsOf, summaryOf } from "../../../shared/sceneImport/report.ts";
import { count } from "../../../shared/util/count.ts";
import { findById } from "../../../shared/util/ids.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { RunningImport } from "../../editor/state/imports.ts";
import { retryMeshes } from "../../editor/state/meshes.ts";
import { notify, warnOfLoss, withdraw } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { showSubject } from "../../editor/state/view.ts";
import { frameCell } from "../../viewport/camera.ts";
import { lookIntoRooms } from "./cuttingAway.ts";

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

export const cellNameFor = (file: string): string => fileNameOf(file).replace(/\.\w+$/, "");

async function readScene(running: RunningImport, file: string, asBoxes: boolean): Promise<ReadScene | undefined> {
  const scene = await running.step(`Reading ${fileNameOf(file)}`, (ticket) =>
    call(loadScene, { ticket, file, asBoxes }),
  );
  return scene && { running, file, scene };
}

async function chooseScene(running: RunningImport, asBoxes: boolean): Promise<ReadScene | undefined> {
  const file = await call(chooseSceneFile);
  if (file === undefined) return undefined;
  useSceneImport.setState(({ choices }) => ({ choices: choices + 1 }));
  return readScene(running, file, asBoxes);
}

/** The cell's own scene, or the one that the designer points to if that may not be read. */
const sceneOf = async (
  running: RunningImport,
  cell: Cell,
  asBoxes = isImportedAsBoxes(cell),
): Promise<ReadScene | undefined> =>
  (cell.source && (await readScene(running, cell.source.file, asBoxes))) ?? chooseScene(running, asBoxes);

export type Answers = Pick<PlanRequest, "choices" | "rolesAreAll" | "upgrade">;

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
    const summary = cellId === undefined ? count(plan.report.appeared.length, "object") : summaryOf(plan.report);
    const again = answers.upgrade ? "Upgrade to real surfaces" : `Import again (${summary})`;
    if (cellId === undefined) edit("Import scene", inSequence(dropUntouchedCell, applyImport(cell, plan)));
    else edit(again, applyImport(cell, plan));
    if (cellId === undefined) {
      showSubject({ kind: "cell", id: cell.id });
      lookIntoRooms();
    } else if (plan.source.level?.scale !== cell.source?.level?.scale && currentBuiltCell()?.cell.id === cell.id) {
      frameCell(currentBuiltCell());
    }
    withdraw(FAILURE);
    return notify("done", `Imported ${fileNameOf(file)}: ${summary}`, cellId && detailsOf(plan.report).join("\n"));
  }
}

export const importScene = (pending: PendingScene, answers: Answers, name: string): Promise<void> =>
  pending.running.finish(FAILURE, () => apply(pending, answers, name));

function ask(pending: PendingScene): void {
  useSceneImport.getState().pending?.running.end();
  useSceneImport.setState({ pending });
  pending.running.whenEnded(() => useSceneImport.setState({ pending: undefined }));
}

/** Opens the dialog of roles: for a new cell, or for `cell`, from its own scene unless `anotherFile`. */
export async function offerScene(cell?: Cell, anotherFile = false): Promise<void> {
  const running = new RunningImport();
  const read = await running.attempt(FAILURE, () =>
    cell && !anotherFile ? sceneOf(running, cell) : chooseScene(running, cell !== undefined && isImportedAsBoxes(cell)),
  );
  if (read) ask({ ...read, cellId: cell?.id });
  else running.end();
}

const latestOfCell = new Map<string, RunningImport>();

/** Takes the place of one that is still running for the cell, since that has read an older file. */
export function importAgain(cell: Cell, answers: Answers = {}): Promise<void> {
  const running = new RunningImport();
  latestOfCell.get(cell.id)?.end();
  latestOfCell.set(cell.id, running);
  running.whenEnded(() => latestOfCell.delete(cell.id));
  return running.finish(FAILURE, async () => {
    const read = await sceneOf(running, cell, isImportedAsBoxes(cell) && !answers.upgrade);
    if (read) await apply({ ...read, cellId: cell.id }, answers);
  });
}

/**
 * Strings a file that was dropped on the window, if it is a level, and asks only when that is plainly not in metres.
 * Says whether it is a single model, which is left to the caller.
 */
export async function importIfLevel(path: string): Promise<"model" | undefined> {
  const running = new RunningImport();
  return running.attempt("The file was not imported", async () => {
    const file = await call(takeDroppedScene, path);
    useSceneImport.setState(({ choices }) => ({ choices: choices + 1 }));
    const own = [currentBuiltCell()?.cell, ...currentProject().cells].find((cell) => cell?.source?.file === file);
    if (own) {
      running.end();
      showSubject({ kind: "cell", id: own.id });
      await importAgain(own);
      return undefined;
    }
    const read = await readScene(running, file, false);
    if (!read || !("level" in read.scene) || !looksLikeLevel(read.scene.level)) {
      running.end();
      return "model";
    }
    const { level } = read.scene;
    if (suggestedScale(level)) ask(read);
    else {
      await apply(read, {}, cellNameFor(file));
      running.end();
      if (level.warnings.length > 0)
        warnOfLoss(`Part of ${fileNameOf(file)} is left out`, level.warnings.slice(0, 5).join("\n"));
    }
    return undefined;
  });
}
