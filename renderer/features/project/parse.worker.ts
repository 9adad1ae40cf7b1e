import type { ProjectFile } from "../../../shared/format/project.ts";
import type { ReadFile } from "../../../shared/format/readFile.ts";
import { readProjectFile } from "../../../shared/format/readProject.ts";
import { serve } from "../../workers/serve.ts";

serve(function* (files: ProjectFile[]) {
  const results: ReadFile<unknown>[] = [];
  for (const file of files) yield results.push(readProjectFile(file)) / files.length;
  return results;
});
