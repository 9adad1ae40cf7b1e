import { useArtFiles } from "../../editor/state/artFiles.ts";
import { useDocument } from "../../editor/state/document.ts";
import { useModelFaults } from "../../editor/state/modelFaults.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { useStrung } from "../../editor/state/strung.ts";
import { checkSoon, stopChecking, useProblems } from "./problems.ts";

export function service(project: OpenProject): void {
  const { saved } = useDocument.getState();
  useProblems.setState({ problems: saved.problems, unchecked: saved.project.cells.length });
  checkSoon();
  project.watch(useDocument, checkSoon);
  project.watch(useModelFaults, checkSoon);
  project.watch(useArtFiles, checkSoon);
  project.watch(useStrung, checkSoon);
  project.onClose(stopChecking);
}
