import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import type { Document } from "@gltf-transform/core";
import { flatten, rootNodes } from "../shared/models/flatten.ts";
import { isModelFile, MODEL_LIMITS, type Model, ModelError } from "../shared/models/model.ts";
import { meshesOfModels, trianglesOfModel } from "../shared/models/modelTriangles.ts";
import { plainTriangles } from "../shared/models/plainTriangles.ts";
import { type GltfOptions, readGltf } from "../shared/models/readGltf.ts";
import type { Meshes, Triangles } from "../shared/obstacles/triangles.ts";
import { fileNameKey, whyNotAFileName } from "../shared/util/ids.ts";
import { confine, placesIn } from "./confine.ts";
import { causeOf, onFile } from "./fileError.ts";
import { decodersFor } from "./modelDecoders.ts";
import { writeInside } from "./writeFiles.ts";

export interface ModelFiles {
  name: string;
  /** The model and its side files, by their paths from its folder. */
  files: Map<string, Uint8Array<ArrayBuffer>>;
  document: Document;
  model: Model;
}

interface OpenOptions extends GltfOptions {
  /** Side files that have been read, by their real paths. A level's meshes share their pictures. */
  sideFiles?: Map<string, Uint8Array<ArrayBuffer>>;
}

/** A glTF file as it is, before it is taken as one model or as a scene. */
export async function openGltf(
  path: string,
  options: OpenOptions = {},
): Promise<Omit<ModelFiles, "model"> & { warnings: string[] }> {
  const name = basename(path);
  const files: ModelFiles["files"] = new Map();
  let room: number = MODEL_LIMITS.bytes;
  async function load(key: string, real: string): Promise<Uint8Array<ArrayBuffer>> {
    const info = await stat(real);
    if (!info.isFile()) throw new ModelError("it is not a plain file");
    if (info.size > room) throw new ModelError(`it is over the limit of ${MODEL_LIMITS.bytes / 2 ** 20} MB a model`);
    room -= info.size;
    const bytes = options.sideFiles?.get(real) ?? new Uint8Array(await readFile(real));
    if (key !== name) options.sideFiles?.set(real, bytes);
    files.set(key, bytes);
    return bytes;
  }
  async function readSideFile(side: string): Promise<Uint8Array<ArrayBuffer>> {
    try {
      return files.get(side) ?? (await load(side, await confine(dirname(path), side)));
    } catch (error) {
      throw new ModelError(causeOf(error));
    }
  }
  if (!isModelFile(name)) throw new ModelError("a model must be a .glb or a .gltf file");
  const { document, warnings } = await readGltf(await load(name, path), { readSideFile, decodersFor }, options);
  return { name, files, document, warnings };
}

async function read(path: string, options?: OpenOptions): Promise<ModelFiles> {
  const { warnings, ...opened } = await openGltf(path, options);
  return { ...opened, model: flatten(rootNodes(opened.document), warnings) };
}

/** Reads a model from anywhere. Its side files must be in its own folder, or under it. */
export const readModel = (path: string): Promise<ModelFiles> => onFile(path, "read", () => read(path));

/** Reads a model that a recipe names. */
export const readProjectModel = (folder: string, path: string, options?: OpenOptions): Promise<Model> =>
  onFile(path, "read", async () => (await read(await confine(folder, path), options)).model);

/** The triangles of some of a project's models, or why each cannot be had. */
export function readMeshes(folder: string, paths: readonly string[]): Promise<Meshes> {
  const [sideFiles, placeOf] = [new Map(), placesIn(folder)];
  async function readPlain(path: string): Promise<Triangles | undefined> {
    const { real, info } = await placeOf(path);
    const mayBePlain = path.endsWith(".glb") && info?.isFile() && info.size <= MODEL_LIMITS.bytes;
    return mayBePlain ? plainTriangles(await readFile(real)) : undefined;
  }
  return meshesOfModels(
    paths,
    async (path) =>
      (await onFile(path, "read", () => readPlain(path))) ??
      trianglesOfModel(await readProjectModel(folder, path, { sideFiles })),
  );
}

const isPlainName = (name: string): boolean => !whyNotAFileName(name) && !name.startsWith(".");

/** Where a copy would go: a folder of its own under models/, so that no other model's files are replaced. */
export async function freeModelPath(folder: string, name: string, wanted: string = parse(name).name): Promise<string> {
  const taken = new Set((await readdir(join(folder, "models")).catch(() => [])).map(fileNameKey));
  const stem = isPlainName(wanted) ? wanted : "model";
  let free = stem;
  for (let n = 2; taken.has(fileNameKey(free)); n++) free = `${stem}-${n}`;
  return `models/${free}/${isPlainName(name) ? name : `model${parse(name).ext}`}`;
}

export interface ModelCopy extends Pick<ModelFiles, "name" | "files"> {
  /** Where the model goes in the project. */
  path: string;
}

export async function copyModel(folder: string, { name, files, path }: ModelCopy): Promise<void> {
  for (const [file, bytes] of files) await writeInside(folder, file === name ? path : join(dirname(path), file), bytes);
}
