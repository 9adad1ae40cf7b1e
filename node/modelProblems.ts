import type { Problem } from "../shared/format/problem.ts";
import type { LoadedProject } from "../shared/format/readProject.ts";
import { placeFindings } from "../shared/problems/findProblems.ts";
import { modelFindings, modelPathsOf } from "../shared/problems/modelFindings.ts";
import { causeOf } from "./fileError.ts";
import { readProjectModel } from "./modelFiles.ts";

export const faultsOfModel = (
  folder: string,
  path: string,
  sideFiles?: Map<string, Uint8Array<ArrayBuffer>>,
): Promise<string[]> =>
  readProjectModel(folder, path, { sideFiles }).then(
    ({ warnings }) => warnings.map((warning) => `${path}: ${warning}`),
    (error) => [causeOf(error)],
  );

/** Reads every model that a recipe names. */
export async function modelProblems(folder: string, { project, sources }: LoadedProject): Promise<Problem[]> {
  const faults = new Map<string, string[]>();
  const sideFiles = new Map();
  for (const path of modelPathsOf(project)) faults.set(path, await faultsOfModel(folder, path, sideFiles));
  return placeFindings(modelFindings(project, faults), sources);
}
