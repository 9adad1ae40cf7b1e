// A style's file is a zip of a small project: one row of wiring.json, the recipe of its poles, and their art.

import { readFile, stat } from "node:fs/promises";
import { posix } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { artOfStyle, artPathsOf, withArtMoved } from "../shared/art/uses.ts";
import type { ImportedStyle } from "../shared/edits/art.ts";
import { decodeText } from "../shared/format/encoding.ts";
import { isError } from "../shared/format/problem.ts";
import { WIRING_PATH } from "../shared/format/project.ts";
import { readProject } from "../shared/format/readProject.ts";
import { modelOf } from "../shared/format/recipe.ts";
import { printProject } from "../shared/format/writeProject.ts";
import { MODEL_LIMITS } from "../shared/models/model.ts";
import { displayName, fileNameKey, findById, whyNotAFileName } from "../shared/util/ids.ts";
import { readProjectArt } from "./artFiles.ts";
import { hasFiles, type NewFiles } from "./artImport.ts";
import { onFile } from "./fileError.ts";
import { freeModelPath } from "./modelFiles.ts";

const MODELS = "models/";
const MOST_ENTRIES = 2_000;
/** So that the same style gives the same bytes. */
const NO_DATE = new Date(2000, 0);

const pathsOf = ({ style, pole }: ImportedStyle): string[] => [
  ...new Set([...artPathsOf(artOfStyle(style)), ...(pole?.parts.flatMap((part) => modelOf(part) ?? []) ?? [])]),
];

/** Fails, naming the file, if any of the art cannot be read. */
export async function packStyle(folder: string, { style, pole }: ImportedStyle): Promise<Uint8Array> {
  const project = { name: displayName(style), styles: [style], recipes: pole ? [pole] : [], cells: [] };
  const entries = new Map<string, Uint8Array>(printProject(project).map(({ path, text }) => [path, Buffer.from(text)]));
  for (const path of pathsOf({ style, pole })) {
    const { name, files } = await readProjectArt(folder, path);
    for (const [side, bytes] of files) entries.set(side === name ? path : posix.join(posix.dirname(path), side), bytes);
  }
  return zipSync(Object.fromEntries(entries), { mtime: NO_DATE });
}

const isPlainPath = (path: string): boolean =>
  path.split("/").every((step) => step !== "" && !step.startsWith(".") && !whyNotAFileName(step));

/** Someone who unpacks a style and zips its folder again puts everything inside that folder. */
function withoutWrapper(entries: NewFiles): NewFiles {
  const homes = entries.flatMap(([path]) => (posix.basename(path) === WIRING_PATH ? posix.dirname(path) : []));
  if (homes.length !== 1 || homes[0] === ".") return entries;
  const inside = entries.filter(([path]) => path.startsWith(`${homes[0]}/`));
  return inside.map(([path, bytes]) => [path.slice(homes[0].length + 1), bytes]);
}

/** Sizes are checked before anything is unpacked. Other entries, such as a Mac's, are passed over. */
function unzip(bytes: Uint8Array): NewFiles {
  let [room, count] = [MODEL_LIMITS.bytes, 0];
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean => {
    room -= Math.max(size, originalSize);
    if (room < 0) throw new Error(`it holds over the limit of ${MODEL_LIMITS.bytes / 2 ** 20} MB`);
    if (++count > MOST_ENTRIES) throw new Error(`it holds over the limit of ${MOST_ENTRIES} files`);
    return isPlainPath(name);
  };
  try {
    return withoutWrapper(Object.entries(unzipSync(bytes, { filter })));
  } catch (error) {
    throw "code" in (error as Error) ? new Error(`it is not a style's file (${(error as Error).message})`) : error;
  }
}

function styleIn(entries: NewFiles): ImportedStyle {
  const texts = entries.filter(([path]) => !path.startsWith(MODELS) && path.endsWith(".json"));
  const { project, problems } = readProject(texts.map(([path, bytes]) => ({ path, text: decodeText(bytes) })));
  const fault = problems.find(isError);
  if (fault) throw new Error(`${[fault.file, fault.line, fault.column].filter(Boolean).join(":")}: ${fault.message}`);
  if (project.styles.length !== 1)
    throw new Error(`it holds ${project.styles.length} styles, where it should hold one`);
  const [style] = project.styles;
  return { style, pole: findById(project.recipes, style.pole) };
}

function withFilesMoved({ style, pole }: ImportedStyle, move: (path: string) => string): ImportedStyle {
  const parts = pole?.parts.map((part) => (part.model === undefined ? part : { ...part, model: move(part.model) }));
  return { style: withArtMoved(style, move), pole: pole && parts && { ...pole, parts } };
}

/** Reads a style's file, and finds its art a place in the project where it replaces nothing. It writes nothing. */
export const planStyleImport = (folder: string, file: string): Promise<ImportedStyle & { files: NewFiles }> =>
  onFile(file, "imported", async () => {
    const info = await stat(file);
    if (!info.isFile()) throw new Error("it is not a plain file");
    if (info.size > MODEL_LIMITS.bytes) throw new Error(`it is over the limit of ${MODEL_LIMITS.bytes / 2 ** 20} MB`);
    const entries = unzip(await readFile(file));
    const found = styleIn(entries);
    const art = entries.filter(([path]) => path.startsWith(MODELS));
    const lacking = pathsOf(found).find((path) => !art.some(([each]) => each === path));
    if (lacking) throw new Error(`it lacks ${lacking}, which the style uses`);
    if (new Set(art.map(([path]) => fileNameKey(path))).size < art.length) {
      throw new Error("two of its files have names that differ only in letter case");
    }

    const under = (home: string) => (path: string) => `${home}/${path.slice(MODELS.length)}`;
    const placed = (home: string): NewFiles => art.map(([path, bytes]) => [under(home)(path), bytes]);
    for (const home of ["models", ...(isPlainPath(found.style.id) ? [MODELS + found.style.id] : [])]) {
      if (await hasFiles(folder, placed(home))) return { ...withFilesMoved(found, under(home)), files: [] };
    }
    const home = posix.dirname(await freeModelPath(folder, "style", found.style.id));
    return { ...withFilesMoved(found, under(home)), files: placed(home) };
  });
