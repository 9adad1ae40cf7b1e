import type { z } from "zod";
import { compareText, sortedById } from "../util/ids.ts";
import { cellSchema } from "./cell.ts";
import { brokenOriginalOf, originalAmong } from "./copies.ts";
import { locator } from "./locate.ts";
import type { Problem } from "./problem.ts";
import {
  type FileKey,
  MANIFEST_PATH,
  manifestSchema,
  type Project,
  type ProjectFile,
  type Sources,
  WIRING_PATH,
} from "./project.ts";
import { type ReadFile, readFile } from "./readFile.ts";
import { recipeSchema } from "./recipe.ts";
import { wiringSchema } from "./style.ts";

export interface LoadedProject {
  project: Project;
  sources: Sources;
  /** Paths of the files that could not be read. They are left out of the project, and never overwritten. */
  broken: readonly string[];
  /** The broken files that could at least be read as text. */
  brokenFiles: readonly ProjectFile[];
  /** What reading found. `findProblems` adds what only shows once the files are put together. */
  problems: readonly Problem[];
}

/** Whether a file could not be read, or its whole folder could not. */
export const isUnreadable = ({ broken }: LoadedProject, file: string): boolean =>
  broken.some((path) => file === path || file.startsWith(`${path}/`));

const MANIFEST = { holds: (path: string) => path === MANIFEST_PATH, schema: manifestSchema };
const WIRING = { holds: (path: string) => path === WIRING_PATH, schema: wiringSchema };
const RECIPES = { holds: (path: string) => path.startsWith("recipes/"), schema: recipeSchema };
const CELLS = { holds: (path: string) => path.startsWith("cells/"), schema: cellSchema };

/** Reads a file as what its path says that it is. This is nearly all of the time that reading a project takes. */
export function readProjectFile(file: ProjectFile): ReadFile<unknown> {
  const kind = [MANIFEST, WIRING, RECIPES, CELLS].find(({ holds }) => holds(file.path));
  return kind ? readFile<unknown>(file, kind.schema) : { problems: [] };
}

/** Gives each warning about dormant keys a finding in `file`, since the editor offers fixes only for findings. */
export const withFixes = (problems: readonly Problem[], file: FileKey): Problem[] =>
  problems.map(({ dormantKeys, ...problem }) => {
    const { severity, message } = problem;
    return dormantKeys
      ? { ...problem, finding: { severity, message, rule: "dormantKey", file, path: [], dormantKeys } }
      : problem;
  });

/** Reads all that can be read. `unreadable` holds the errors of files that could not even be read as text. */
export function readProject(
  files: readonly ProjectFile[],
  unreadable: readonly Problem[] = [],
  readOne = readProjectFile,
): LoadedProject {
  const sources = new Map<FileKey, ProjectFile>();
  const problems = [...unreadable];
  const broken = unreadable.map((problem) => problem.file);
  const ordered = files.toSorted((a, b) => compareText(a.path, b.path));

  function read<Value>(
    { holds }: { holds(path: string): boolean; schema: z.ZodType<Value> },
    keyOf: (value: Value) => FileKey,
  ): Value[] {
    const readings = ordered
      .filter(({ path }) => holds(path))
      .map((file) => ({ file, ...(readOne(file) as ReadFile<Value>) }));
    const twins = new Map<FileKey, ProjectFile[]>();
    const unread = [...broken];
    for (const { file, value } of readings) {
      if (value === undefined) unread.push(file.path);
      else twins.set(keyOf(value), [...(twins.get(keyOf(value)) ?? []), file]);
    }
    const originalOf = (file: ProjectFile, key: FileKey): string =>
      brokenOriginalOf(file, key, unread) ?? originalAmong(twins.get(key) ?? [file], key).path;

    return readings.flatMap(({ file, value, problems: found }) => {
      const original = value === undefined ? undefined : originalOf(file, keyOf(value));
      if (value === undefined || original !== file.path) {
        problems.push(...found);
        const message = `duplicate id: ${original} has it too`;
        if (original) problems.push({ severity: "error", ...locator(file)(["id"]), message, isCopy: true });
        broken.push(file.path);
        return [];
      }
      problems.push(...withFixes(found, keyOf(value)));
      sources.set(keyOf(value), file);
      return [value];
    });
  }

  const [manifest] = read(MANIFEST, () => "manifest");
  const [wiring] = read(WIRING, () => "wiring");
  const recipes = read(RECIPES, ({ id }) => `recipe/${id}`);
  const cells = read(CELLS, ({ id }) => `cell/${id}`);

  const project: Project = {
    name: manifest?.name ?? "Untitled",
    budget: manifest?.budget,
    styles: wiring?.styles ?? [],
    recipes: sortedById(recipes),
    cells: sortedById(cells),
  };
  return { project, sources, broken, brokenFiles: ordered.filter(({ path }) => broken.includes(path)), problems };
}
