import type { z } from "zod";
import { locator } from "../problems/locate.ts";
import type { Problem } from "../problems/problem.ts";
import { cellSchema } from "./cell.ts";
import { compareText, sortedById } from "./ids.ts";
import {
  type FileKey,
  MANIFEST_PATH,
  manifestSchema,
  type Project,
  type ProjectFile,
  type Sources,
  WIRING_PATH,
} from "./project.ts";
import { readFile } from "./readFile.ts";
import { recipeSchema } from "./recipe.ts";
import { wiringSchema } from "./style.ts";

export interface LoadedProject {
  project: Project;
  sources: Sources;
  /** Paths of the files that could not be read. They are left out of the project, and never overwritten. */
  broken: readonly string[];
  /** Those of them whose text could be had. */
  brokenFiles: readonly ProjectFile[];
  /** What reading found. `findProblems` adds what only shows once the files are put together. */
  problems: readonly Problem[];
}

/** Reads all that can be read. `unreadable` holds the errors of files whose text could not be had at all. */
export function readProject(files: readonly ProjectFile[], unreadable: readonly Problem[] = []): LoadedProject {
  const sources = new Map<FileKey, ProjectFile>();
  const problems = [...unreadable];
  const broken = unreadable.map((problem) => problem.file);
  const ordered = files.toSorted((a, b) => compareText(a.path, b.path));

  function read<Value>(
    matches: (path: string) => boolean,
    schema: z.ZodType<Value>,
    keyOf: (value: Value) => FileKey,
  ): Value[] {
    return ordered.flatMap((file) => {
      if (!matches(file.path)) return [];
      const { value, problems: found, upgraded } = readFile(file, schema);
      problems.push(...found);
      const twin = value === undefined ? undefined : sources.get(keyOf(value));
      if (twin) {
        problems.push({
          severity: "error",
          ...locator(file)(["id"]),
          message: `duplicate id: ${twin.path} has it too`,
        });
      }
      if (value === undefined || twin) {
        broken.push(file.path);
        return [];
      }
      sources.set(keyOf(value), upgraded ?? file);
      return [value];
    });
  }

  const is = (wanted: string) => (path: string) => path === wanted;
  const under = (folder: string) => (path: string) => path.startsWith(`${folder}/`);
  const [manifest] = read(is(MANIFEST_PATH), manifestSchema, () => "manifest");
  const [wiring] = read(is(WIRING_PATH), wiringSchema, () => "wiring");
  const recipes = read(under("recipes"), recipeSchema, ({ id }) => `recipe/${id}`);
  const cells = read(under("cells"), cellSchema, ({ id }) => `cell/${id}`);

  const project: Project = {
    name: manifest?.name ?? "Untitled",
    budget: manifest?.budget,
    styles: wiring?.styles ?? [],
    recipes: sortedById(recipes),
    cells: sortedById(cells),
  };
  return { project, sources, broken, brokenFiles: ordered.filter(({ path }) => broken.includes(path)), problems };
}
