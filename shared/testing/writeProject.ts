import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Project } from "../format/project.ts";
import { printProject } from "../format/writeProject.ts";

export function writeProject(folder: string, project: Project): string {
  for (const { path, text } of printProject(project)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
