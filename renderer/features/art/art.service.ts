import { forgetArt, readNewArt } from "../../editor/state/artFiles.ts";
import { useDocument } from "../../editor/state/document.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";

export function service(project: OpenProject): void {
  readNewArt();
  project.watch(useDocument, readNewArt);
  project.onClose(forgetArt);
}
