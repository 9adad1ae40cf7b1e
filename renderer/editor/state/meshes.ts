// The triangles that cables meet. They are not in the document, so they are read from the project's models when a cell
// first needs them, and go to the workers with it.

import { useMemo } from "react";
import type { Cell } from "../../../shared/format/cell.ts";
import type { Project } from "../../../shared/format/project.ts";
import { loadProjectMeshes } from "../../../shared/ipc/models.ts";
import type { Meshes } from "../../../shared/obstacles/triangles.ts";
import { meshPathsOfCell, type RecipesAndStyles } from "../../../shared/pipeline/site.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { call } from "./bridge.ts";
import { useProject } from "./document.ts";
import { projectStore } from "./projectStore.ts";

interface MeshesState {
  /** Undefined until a cell needs some. */
  meshes: Meshes | undefined;
  /** The reading that each path was asked for in. It is replaced when what was read is forgotten. */
  asked: Map<string, Promise<void>>;
}

const nothingRead = (): MeshesState => ({ meshes: undefined, asked: new Map() });

export const useMeshes = projectStore(nothingRead);

export const forgetMeshes = (): void => useMeshes.setState(nothingRead());

/** Forgets the files that could not be read, since an import may have put them right. */
export function retryMeshes(): void {
  const { meshes = {}, asked } = useMeshes.getState();
  const failed = Object.keys(meshes).filter((path) => typeof meshes[path] === "string");
  if (failed.length === 0) return;
  for (const path of failed) asked.delete(path);
  useMeshes.setState({ meshes: Object.fromEntries(Object.entries(meshes).filter(([path]) => !failed.includes(path))) });
}

const sourcesOf = memoize((recipes: Project["recipes"]) =>
  memoizeLast(
    (styles: Project["styles"], meshes: Meshes | undefined): RecipesAndStyles => ({ recipes, styles, meshes }),
  ),
);

/** What a cell is built from: a project's recipes and styles, and the triangles that have been read so far. */
export const withMeshes = ({ recipes, styles }: RecipesAndStyles): RecipesAndStyles =>
  sourcesOf(recipes)(styles, useMeshes.getState().meshes);

export function useCellSource(): RecipesAndStyles {
  const { recipes, styles, cells } = useProject();
  const meshes = useMeshes((read) => read.meshes);
  return useMemo(() => ({ recipes, styles, meshes, cells }), [recipes, styles, meshes, cells]);
}

/** Whether a file that a cell needs has yet to be read, or to fail. */
export const lacksMeshes = (source: RecipesAndStyles, cell: Cell): boolean =>
  meshPathsOfCell(source, cell).some((path) => useMeshes.getState().meshes?.[path] === undefined);

/** Reads the files that a cell needs. One that cannot be read is known by its cause from then on. */
export async function loadMeshes(source: RecipesAndStyles, cell: Cell): Promise<void> {
  const { asked } = useMeshes.getState();
  const needed = meshPathsOfCell(source, cell);
  const paths = needed.filter((path) => !asked.has(path));
  if (paths.length > 0) {
    const reading = call(loadProjectMeshes, paths)
      .catch((error: Error): Meshes => Object.fromEntries(paths.map((path) => [path, error.message])))
      .then((read) => {
        const now = useMeshes.getState();
        if (now.asked === asked) useMeshes.setState({ meshes: { ...now.meshes, ...read } });
      });
    for (const path of paths) asked.set(path, reading);
  }
  await Promise.all(needed.map((path) => asked.get(path)));
}
