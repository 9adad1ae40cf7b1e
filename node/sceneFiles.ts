import { relative, resolve, sep } from "node:path";
import PQueue from "p-queue";
import type { Cell } from "../shared/format/cell.ts";
import { isImportedAsBoxes } from "../shared/format/levelSource.ts";
import type { Project } from "../shared/format/project.ts";
import { filesOfMesh, plainBytes, type StoredFile } from "../shared/levelImport/levelFiles.ts";
import type { LevelChoices } from "../shared/levelImport/levelObjects.ts";
import type { LevelScene } from "../shared/levelImport/levelScene.ts";
import { planLevel } from "../shared/levelImport/planLevel.ts";
import { readLevel } from "../shared/levelImport/readLevel.ts";
import { rememberedChoices } from "../shared/levelImport/remembered.ts";
import { modelGlb } from "../shared/sceneImport/modelGlb.ts";
import { type ImportPlan, planImport } from "../shared/sceneImport/planImport.ts";
import { readScene } from "../shared/sceneImport/readScene.ts";
import { rolesFor } from "../shared/sceneImport/roles.ts";
import type { SourceScene } from "../shared/sceneImport/sourceScene.ts";
import { confine, isInside } from "./confine.ts";
import { FileError, onFile } from "./fileError.ts";
import { dracoEncoder } from "./modelDecoders.ts";
import { openGltf } from "./modelFiles.ts";
import { holds } from "./writeChanged.ts";
import { inBatch } from "./writeFiles.ts";

/** The path by which a cell refers to its scene file. */
export const sourcePath = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

/** The place of a scene that a cell names, if it is in the project. A place outside is not even looked at. */
export async function sourceInside(folder: string, file: string): Promise<string | undefined> {
  return isInside(folder, resolve(folder, file)) ? confine(folder, file).catch(() => undefined) : undefined;
}

export interface SceneRequest {
  /** The scene's path from the project's folder. */
  file: string;
  /** Where they are not the remembered ones. These roles go on top of those, unless `rolesAreAll`. */
  choices?: Partial<LevelChoices>;
  rolesAreAll?: boolean;
  /** A cell that was imported as boxes goes over to the scene's real surfaces. */
  upgrade?: boolean;
}

/** A compressed scene is stored compressed, if its meshes would otherwise take this many times its size. */
const MOST_GROWTH = 1.8;
const SMALL_SCENE_BYTES = 100_000;
const FILES_AT_ONCE = 8;

/** A scene file, which is read as a level or as boxes when that is first needed. */
export class SceneFile {
  private readonly path: string;
  private readonly report: ((share: number) => void) | undefined;
  private asLevel: Promise<LevelScene & { bytes: number }> | undefined;
  private asBoxes: Promise<SourceScene> | undefined;
  private plannedAsBoxes = false;

  constructor(path: string, onProgress?: (share: number) => void) {
    this.path = path;
    this.report = onProgress;
  }

  level(): Promise<LevelScene & { bytes: number }> {
    this.asLevel ??= onFile(this.path, "read", async () => {
      const { document, warnings, files } = await openGltf(this.path);
      const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
      return { ...readLevel(document, warnings, this.report), bytes };
    });
    return this.asLevel;
  }

  /** As the first release read it, so that the cells which it imported keep their boxes. */
  boxes(): Promise<SourceScene> {
    this.asBoxes ??= onFile(this.path, "read", async () => {
      const { document, warnings } = await openGltf(this.path, { unposed: true });
      return readScene(document, warnings, this.report);
    });
    return this.asBoxes;
  }

  /** The roles of an import as boxes that were not its own guesses. */
  private async rolesChosenFor({ source }: Cell): Promise<LevelChoices["roles"]> {
    const guesses = rolesFor(await this.boxes());
    const chosen = source?.objects.filter(({ name, role }) => (guesses.get(name) ?? role) !== role);
    return new Map(chosen?.map(({ name, role }) => [name, role]));
  }

  async plan(project: Project, cell: Cell, { file, choices, rolesAreAll, upgrade }: SceneRequest): Promise<ImportPlan> {
    const wasBoxes = isImportedAsBoxes(cell);
    this.plannedAsBoxes = wasBoxes && !upgrade;
    if (this.plannedAsBoxes) {
      const request = { file, scene: await this.boxes(), roles: choices?.roles };
      return onFile(this.path, "imported", async () => planImport(project, cell, request, this.report));
    }
    const scene = await this.level();
    const remembered = rememberedChoices(scene, cell.source);
    const earlier = rolesAreAll ? [] : wasBoxes ? await this.rolesChosenFor(cell) : remembered.roles;
    const roles = new Map([...earlier, ...(choices?.roles ?? [])]);
    const request = { file, scene, choices: { ...remembered, ...choices, roles } };
    return onFile(this.path, "imported", async () => planLevel(project, cell, request, this.report));
  }

  /** The files for the `models` of the last plan, each once. */
  async files(wanted: ImportPlan["models"]): Promise<StoredFile[]> {
    const level = this.plannedAsBoxes ? undefined : await this.level();
    const known = level?.models ?? new Map((await this.boxes()).objects.map(({ shape, model }) => [shape, model]));
    const models = wanted.map(({ shape }) => {
      const model = known.get(shape);
      if (!model) throw new FileError("The scene has changed since it was read. Import it again.");
      return model;
    });
    const mustShrink = level && plainBytes(models) > MOST_GROWTH * Math.max(level.bytes, SMALL_SCENE_BYTES);
    const encoder = mustShrink ? await dracoEncoder() : undefined;
    const files: StoredFile[] = [];
    for (const [index, { path }] of wanted.entries()) {
      this.report?.(index / wanted.length);
      if (level) files.push(...(await filesOfMesh(path, models[index], encoder)));
      else files.push([path, await modelGlb(models[index])]);
    }
    return [...new Map(files)];
  }
}

/** Writes a scene's meshes and pictures into the project. One that is missing or damaged there is put right. */
export async function keepFiles(
  folder: string,
  files: readonly StoredFile[],
  onProgress?: (share: number) => void,
): Promise<void> {
  const queue = new PQueue({ concurrency: FILES_AT_ONCE });
  let done = 0;
  await inBatch(folder, (batch) =>
    queue.addAll(
      files.map(([path, bytes]) => async () => {
        if (!(await holds(folder, path, bytes))) await batch.write(path, bytes);
        onProgress?.(++done / files.length);
      }),
    ),
  );
}
