import { fileNameKey, whyNotAFileName } from "../util/ids.ts";
import { PROJECT_SCHEMAS, type SchemaName, schemaLink } from "./jsonSchemas.ts";
import { sameValue } from "./patchText.ts";
import { printJson } from "./printJson.ts";
import { type FileKey, MANIFEST_PATH, type Project, type ProjectFile, WIRING_PATH } from "./project.ts";
import { type LoadedProject, readProjectFile, withFixes } from "./readProject.ts";
import { rewriteFile } from "./rewriteFile.ts";
import { FIRST_VERSION } from "./versions.ts";
import { withItsVersion } from "./versionUses.ts";

/** A file to write or, without `text`, to remove. */
export interface FileChange {
  path: string;
  text?: string;
}

export interface SavePlan {
  changes: FileChange[];
  /** The project as it stands on disk once the changes are made. */
  saved: LoadedProject;
  /** Broken files that the edits would have to replace. Nothing is planned for them. */
  refused: string[];
}

/** A file whose text has yet to be made. It is plain data, so that a worker can make it. */
export interface FileWrite extends Content {
  path: string;
  /** Absent for a new file. */
  former?: { text: string; value: object | undefined };
}

interface Content {
  value: object;
  kind: SchemaName;
  /** Only a recipe or a cell has one. */
  id?: string;
}

function contentsOf({ name, budget, styles, recipes, cells }: Project): Map<FileKey, Content> {
  const contents = new Map<FileKey, Content>([
    ["manifest", { value: { version: FIRST_VERSION, name, budget }, kind: "spanwright" }],
    ["wiring", { value: { version: FIRST_VERSION, styles }, kind: "wiring" }],
  ]);
  for (const value of recipes) contents.set(`recipe/${value.id}`, { value, kind: "recipe", id: value.id });
  for (const value of cells) contents.set(`cell/${value.id}`, { value, kind: "cell", id: value.id });
  return contents;
}

/** Where a new file goes, without its extension. */
function stemOf({ kind, id }: Content): string {
  if (id === undefined) return (kind === "wiring" ? WIRING_PATH : MANIFEST_PATH).slice(0, -5);
  return `${kind}s/${whyNotAFileName(id) || id.startsWith(".") ? "file" : id}`;
}

export function textOf({ value, kind, id, path, former }: FileWrite): string {
  const schema = PROJECT_SCHEMAS[kind];
  if (former) return rewriteFile(schema, former.text, former.value, value);
  // Parsing puts the keys in their usual order.
  const ordered = id === undefined ? value : (schema.safeParse(value).data ?? value);
  return `${printJson({ $schema: schemaLink(kind, path), ...withItsVersion(schema, ordered) })}\n`;
}

export interface FilePlan extends Pick<SavePlan, "refused"> {
  writes: FileWrite[];
  removed: string[];
  /** Every file that there will be, in order: as it is, or as it is to be written. */
  files: Map<FileKey, ProjectFile | FileWrite>;
}

/** Which files must change to turn `loaded` into `project`. This is the quick half of `planSave`. */
export function planFiles(loaded: LoadedProject, project: Project): FilePlan {
  const [before, after] = [loaded.project, project].map(contentsOf);
  const plan: FilePlan = { writes: [], removed: [], refused: [], files: new Map() };
  let taken: Set<string> | undefined;
  function freePath(stem: string): string {
    taken ??= new Set([...loaded.broken, ...[...loaded.sources.values()].map(({ path }) => path)].map(fileNameKey));
    let path = `${stem}.json`;
    for (let n = 2; taken.has(fileNameKey(path)); n++) path = `${stem}-${n}.json`;
    taken.add(fileNameKey(path));
    return path;
  }

  for (const [key, content] of after) {
    const source = loaded.sources.get(key);
    const old = before.get(key)?.value;
    if (sameValue(old, content.value)) {
      if (source) plan.files.set(key, source);
      continue;
    }
    const usual = source?.path ?? `${stemOf(content)}.json`;
    if (content.id === undefined && loaded.broken.includes(usual)) {
      plan.refused.push(usual);
      continue;
    }
    const path = source?.path ?? freePath(stemOf(content));
    const write: FileWrite = { ...content, path, former: source && { text: source.text, value: old } };
    plan.writes.push(write);
    plan.files.set(key, write);
  }
  for (const [key, { path }] of loaded.sources) if (!after.has(key)) plan.removed.push(path);
  return plan;
}

/** Works out the least that must change on disk to turn `loaded` into `project`. */
export function planSave(loaded: LoadedProject, project: Project): SavePlan {
  const { files, removed, refused } = planFiles(loaded, project);
  const sources = new Map<FileKey, ProjectFile>();
  const changes: FileChange[] = [];
  let problems = loaded.problems.filter(({ file }) => !removed.includes(file));
  for (const [key, file] of files) {
    const source = "text" in file ? file : { path: file.path, text: textOf(file) };
    sources.set(key, source);
    if (source === file) continue;
    changes.push({ ...source });
    if (!problems.some(({ finding }) => finding?.file === key)) continue;
    // The edit may have applied a fix, so this file's problems are read again.
    const others = problems.filter((problem) => problem.file !== source.path);
    problems = [...others, ...withFixes(readProjectFile(source).problems, key)];
  }
  for (const path of removed) changes.push({ path });
  return { changes, refused, saved: { ...loaded, project, sources, problems } };
}

/** Every file of a project that has never been saved. */
export function printProject(project: Project): ProjectFile[] {
  // The empty project has another name, so that the manifest counts as changed and is written too.
  const nothing: Project = { name: `not ${project.name}`, styles: [], recipes: [], cells: [] };
  const { saved } = planSave(
    { project: nothing, sources: new Map(), broken: [], brokenFiles: [], problems: [] },
    project,
  );
  return [...saved.sources.values()];
}
