import type { LoadedProject } from "../../shared/format/readProject.ts";
import { modelOf } from "../../shared/format/recipe.ts";
import { placeFindings } from "../../shared/problems/findProblems.ts";
import type { Finding, Problem } from "../../shared/problems/problem.ts";
import { onDemand } from "../../shared/scene/stage.ts";
import { causeOf } from "./fileError.ts";
import { readProjectModel } from "./modelFiles.ts";

/** Reads every model that a recipe names. All are warnings, since cables need only a recipe's boxes. */
export async function modelProblems(folder: string, { project, sources }: LoadedProject): Promise<Problem[]> {
  const messagesFor = onDemand((path: string) =>
    readProjectModel(folder, path).then(
      ({ warnings }) => warnings.map((warning) => `${path}: ${warning}`),
      (error) => [causeOf(error)],
    ),
  );
  const findings: Finding[] = [];
  for (const { id, parts } of project.recipes) {
    for (const part of parts) {
      const model = modelOf(part);
      const path = ["parts", { id: part.id }, "model"];
      for (const message of model ? await messagesFor(model) : []) {
        findings.push({ severity: "warning", rule: "model", file: `recipe/${id}`, path, message });
      }
    }
  }
  return placeFindings(findings, sources);
}
