import { create } from "zustand";
import { emptyCell } from "../../shared/edits/project.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { findById } from "../../shared/format/ids.ts";
import { chooseSceneFile, keepSceneShapes, loadScene } from "../../shared/ipc/scenes.ts";
import { type ImportRequest, planImport } from "../../shared/sceneImport/planImport.ts";
import { detailsOf, summaryOf } from "../../shared/sceneImport/report.ts";
import { call } from "../state/bridge.ts";
import { currentProject, edit, useDocument } from "../state/document.ts";
import { notify, reportingFailure, withdraw } from "../state/notices.ts";
import { showSubject } from "../state/view.ts";

const FAILURE = "The scene was not imported";

/** A scene that has been read and waits for its roles. Without `cellId` it becomes a new cell. */
export interface PendingScene extends ImportRequest {
  cellId?: string;
}

/** `choices` counts the files chosen, since choosing one can let the watcher see it. */
export const useSceneImport = create<{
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

async function chooseScene(): Promise<ImportRequest | undefined> {
  const file = await call(chooseSceneFile);
  if (file === undefined) return undefined;
  useSceneImport.setState(({ choices }) => ({ choices: choices + 1 }));
  const scene = await call(loadScene, file);
  return scene && { file, scene };
}

/** The cell's own scene, or the one that the designer points to if that may not be read. */
async function sceneOf({ source }: Cell): Promise<ImportRequest | undefined> {
  const scene = source && (await call(loadScene, source.file));
  return source && scene ? { file: source.file, scene } : chooseScene();
}

async function apply({ cellId, ...request }: PendingScene, name = ""): Promise<void> {
  const { folder, history } = useDocument.getState();
  const project = history.present;
  const cell = cellId === undefined ? emptyCell(name) : findById(project.cells, cellId);
  if (!cell) return;
  const plan = planImport(project, cell, request);
  await call(keepSceneShapes, plan.models);
  // A drag is left to finish, and a plan is only good for the document that it was made from.
  while (useDocument.getState().history.mark) await new Promise((done) => setTimeout(done, 100));
  if (useDocument.getState().folder !== folder) return;
  if (currentProject() !== project) return apply({ cellId, ...request }, name);

  const summary = summaryOf(plan.report);
  edit(cellId === undefined ? "Import scene" : `Import again (${summary})`, plan.edit);
  if (cellId === undefined) showSubject({ kind: "cell", id: cell.id });
  withdraw(FAILURE);
  notify("done", `Imported ${fileNameOf(request.file)}: ${summary}`, detailsOf(plan.report).join("\n"));
}

export const importScene = (pending: PendingScene, name: string): Promise<void> =>
  reportingFailure(FAILURE, () => apply(pending, name));

/** Opens the dialog of roles: for a new cell, or for `cell`, from its own scene unless `anotherFile`. */
export const offerScene = (cell?: Cell, anotherFile = false): Promise<void> =>
  reportingFailure(FAILURE, async () => {
    const request = await (cell && !anotherFile ? sceneOf(cell) : chooseScene());
    if (request) useSceneImport.setState({ pending: { ...request, cellId: cell?.id } });
  });

export const importAgain = (cell: Cell): Promise<void> =>
  reportingFailure(FAILURE, async () => {
    const request = await sceneOf(cell);
    if (request) await apply({ ...request, cellId: cell.id });
  });
