import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { type ArtModel, modelArt, pictureArt } from "../shared/art/artModel.ts";
import { artFindings, artOfProject, artPathsOf } from "../shared/art/uses.ts";
import { artGlb } from "../shared/export/artMesh.ts";
import { isPictureFile } from "../shared/format/art.ts";
import type { Finding } from "../shared/format/problem.ts";
import type { Project } from "../shared/format/project.ts";
import type { LoadedArt } from "../shared/ipc/art.ts";
import { MODEL_LIMITS, ModelError } from "../shared/models/model.ts";
import { confine } from "./confine.ts";
import { causeOf, onFile } from "./fileError.ts";
import { openGltf } from "./modelFiles.ts";

export interface ArtFiles {
  name: string;
  /** It and its side files, by their paths from its folder. */
  files: Map<string, Uint8Array<ArrayBuffer>>;
  art: ArtModel;
}

async function read(path: string): Promise<ArtFiles> {
  const name = basename(path);
  if (!isPictureFile(name)) {
    const { files, document, warnings } = await openGltf(path);
    return { name, files, art: modelArt(document, warnings) };
  }
  const info = await stat(path);
  if (!info.isFile()) throw new ModelError("it is not a plain file");
  if (info.size > MODEL_LIMITS.bytes)
    throw new ModelError(`it is over the limit of ${MODEL_LIMITS.bytes / 2 ** 20} MB`);
  const bytes = new Uint8Array(await readFile(path));
  return { name, files: new Map([[name, bytes]]), art: pictureArt(bytes) };
}

/** Reads a model or a picture from anywhere. */
export const readArt = (path: string): Promise<ArtFiles> => onFile(path, "read", () => read(path));

/** Reads one that a style or a cell names. `paths` are those of every file that went into it, in the project. */
export const readProjectArt = (folder: string, path: string): Promise<ArtFiles & { paths: string[] }> =>
  onFile(path, "read", async () => {
    const real = await confine(folder, path);
    const found = await read(real);
    const home = relative(await realpath(folder), dirname(real));
    return { ...found, paths: [path, ...[...found.files.keys()].map((name) => join(home, name))] };
  });

const faultsOfArt = (folder: string, path: string): Promise<string[]> =>
  readProjectArt(folder, path).then(
    ({ art }) => art.warnings.map((warning) => `${path}: ${warning}`),
    (error) => [causeOf(error)],
  );

/** Reads every model and picture that a style or a cable names. */
export async function checkProjectArt(folder: string, project: Project): Promise<Finding[]> {
  const uses = artOfProject(project);
  const faults = new Map<string, string[]>();
  for (const path of artPathsOf(uses)) faults.set(path, await faultsOfArt(folder, path));
  return artFindings(uses, faults);
}

export async function loadProjectArt(folder: string, path: string): Promise<LoadedArt> {
  const { art } = await readProjectArt(folder, path);
  const { surfaces: _, ...facts } = art;
  return { ...facts, glb: await artGlb(art) };
}
