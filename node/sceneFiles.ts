import { relative, resolve, sep } from "node:path";
import { modelGlb } from "../shared/sceneImport/modelGlb.ts";
import { readScene } from "../shared/sceneImport/readScene.ts";
import type { SourceScene } from "../shared/sceneImport/sourceScene.ts";
import { confine, isInside } from "./confine.ts";
import { FileError, onFile } from "./fileError.ts";
import { openGltf } from "./modelFiles.ts";
import { writeIfChanged } from "./writeChanged.ts";

export const readSceneFile = (path: string, onProgress?: (share: number) => void): Promise<SourceScene> =>
  onFile(path, "read", async () => {
    const { document, warnings } = await openGltf(path);
    return readScene(document, warnings, onProgress);
  });

/** The path by which a cell refers to its scene file. */
export const sourcePath = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

/** The place of a scene that a cell names, if it is in the project. A place outside is not even looked at. */
export async function sourceInside(folder: string, file: string): Promise<string | undefined> {
  return isInside(folder, resolve(folder, file)) ? confine(folder, file).catch(() => undefined) : undefined;
}

export function shapeGlb({ objects }: SourceScene, shape: string): Promise<Uint8Array> {
  const model = objects.find((object) => object.shape === shape)?.model;
  if (!model) throw new FileError("The scene has changed since it was read. Import it again.");
  return modelGlb(model);
}

/** Writes some of a scene's shapes into the project. */
export async function keepShapes(
  folder: string,
  wanted: readonly { path: string; shape: string }[],
  glbOf: (shape: string) => Promise<Uint8Array>,
  onProgress?: (share: number) => void,
): Promise<void> {
  for (const [index, { path, shape }] of wanted.entries()) {
    onProgress?.(index / wanted.length);
    await writeIfChanged(folder, path, await glbOf(shape));
  }
}
