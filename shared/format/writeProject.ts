import type { z } from "zod";
import { cellSchema } from "./cell.ts";
import { FORMAT_VERSION } from "./fields.ts";
import { fileNameKey, whyNotAFileName } from "./ids.ts";
import { type SchemaName, schemaLink } from "./jsonSchemas.ts";
import { patchText, sameValue } from "./patchText.ts";
import { printJson } from "./printJson.ts";
import { type FileKey, MANIFEST_PATH, type Project, type ProjectFile, WIRING_PATH } from "./project.ts";
import type { LoadedProject } from "./readProject.ts";
import { recipeSchema } from "./recipe.ts";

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

interface Content {
  value: object;
  kind: SchemaName;
  /** Where a new file goes, without its extension. */
  stem: string;
  /** Puts a new file's keys in their usual order. */
  schema?: z.ZodType<object>;
}

function contentsOf(project: Project): Map<FileKey, Content> {
  const stemOf = (id: string): string => (whyNotAFileName(id) || id.startsWith(".") ? "file" : id);
  const contents = new Map<FileKey, Content>([
    [
      "manifest",
      {
        value: { version: FORMAT_VERSION, name: project.name, budget: project.budget },
        kind: "spanwright",
        stem: MANIFEST_PATH.slice(0, -5),
      },
    ],
    [
      "wiring",
      { value: { version: FORMAT_VERSION, styles: project.styles }, kind: "wiring", stem: WIRING_PATH.slice(0, -5) },
    ],
  ]);
  for (const value of project.recipes) {
    contents.set(`recipe/${value.id}`, {
      value,
      kind: "recipe",
      stem: `recipes/${stemOf(value.id)}`,
      schema: recipeSchema,
    });
  }
  for (const value of project.cells) {
    contents.set(`cell/${value.id}`, { value, kind: "cell", stem: `cells/${stemOf(value.id)}`, schema: cellSchema });
  }
  return contents;
}

function printNewFile({ value, kind, schema }: Content, path: string): string {
  return `${printJson({ $schema: schemaLink(kind, path), ...(schema?.safeParse(value).data ?? value) })}\n`;
}

/** Works out the least that must change on disk to turn `loaded` into `project`. */
export function planSave(loaded: LoadedProject, project: Project): SavePlan {
  const before = contentsOf(loaded.project);
  const after = contentsOf(project);
  const sources = new Map<FileKey, ProjectFile>();
  const changes: FileChange[] = [];
  const refused: string[] = [];
  const taken = new Set([...loaded.broken, ...[...loaded.sources.values()].map(({ path }) => path)].map(fileNameKey));

  for (const [key, content] of after) {
    const { value, stem, schema } = content;
    const source = loaded.sources.get(key);
    const old = before.get(key)?.value;
    if (sameValue(old, value)) {
      if (source) sources.set(key, source);
      continue;
    }
    let path = source?.path ?? `${stem}.json`;
    if (loaded.broken.includes(path) && !schema) {
      refused.push(path);
      continue;
    }
    for (let n = 2; !source && taken.has(fileNameKey(path)); n++) path = `${stem}-${n}.json`;
    taken.add(fileNameKey(path));
    const text = source ? patchText(source.text, old, value) : printNewFile(content, path);
    sources.set(key, { path, text });
    changes.push({ path, text });
  }
  for (const [key, { path }] of loaded.sources) if (!after.has(key)) changes.push({ path });

  const removed = new Set(changes.filter(({ text }) => text === undefined).map(({ path }) => path));
  const problems = loaded.problems.filter(({ file }) => !removed.has(file));
  return { changes, refused, saved: { ...loaded, project, sources, problems } };
}

/** Every file of a project that has never been saved. */
export function printProject(project: Project): ProjectFile[] {
  // It differs in its name, so that the manifest is written too.
  const nothing: Project = { name: `not ${project.name}`, styles: [], recipes: [], cells: [] };
  const { saved } = planSave(
    { project: nothing, sources: new Map(), broken: [], brokenFiles: [], problems: [] },
    project,
  );
  return [...saved.sources.values()];
}
