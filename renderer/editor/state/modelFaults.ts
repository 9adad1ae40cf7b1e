import type { Project } from "../../../shared/format/project.ts";
import { checkProjectModel } from "../../../shared/ipc/models.ts";
import { modelPathsOf } from "../../../shared/problems/modelFindings.ts";
import { call } from "./bridge.ts";
import type { OpenProject } from "./OpenProject.ts";
import { projectStore } from "./projectStore.ts";

/** What is wrong with each model that has been read, by its path. */
export const useModelFaults = projectStore<{ faults: ReadonlyMap<string, string[]> }>(() => ({ faults: new Map() }));

let reading: Promise<string[]> | undefined;

/** Reads one model that is not known yet. One at a time, so that saving does not wait behind them all. */
export async function checkNextModel(project: Project): Promise<void> {
  const { faults } = useModelFaults.getState();
  const path = modelPathsOf(project).find((each) => !faults.has(each));
  if (reading || path === undefined) return;
  const own = call(checkProjectModel, path).catch((error: Error) => [error.message]);
  reading = own;
  const found = await own;
  if (reading !== own) return;
  reading = undefined;
  useModelFaults.setState({ faults: new Map(faults).set(path, found) });
}

export function forgetModelFaults(): void {
  reading = undefined;
  useModelFaults.setState({ faults: new Map() });
}

export const modelFaultsService = (project: OpenProject): void => project.onClose(forgetModelFaults);
