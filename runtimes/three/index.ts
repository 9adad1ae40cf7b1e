// `spanwright/three`. Games rely on all that this file exports.
import { FileLoader, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { NEWEST_EXPORT_VERSION } from "../../shared/export/exportVersion.ts";
import { finish } from "../../shared/util/steps.ts";
import type {
  CellSource,
  Description,
  IfLoose,
  SpanwrightCell,
  SpanwrightLiveCell,
  StringingOptions,
} from "./api/api.ts";
import type { LightBudget } from "./api/live.ts";
import { SharedLights } from "./drawing/SharedLights.ts";
import { type CellFile, ExportedCell, nodesOf } from "./ExportedCell.ts";
import { inSlices } from "./live/inSlices.ts";
import { loadedLiveCell, parseLiveFile } from "./loadedLiveCell.ts";
import { strungCellSteps, strungObjectSteps } from "./strungCell.ts";

export type {
  CellSource,
  CellState,
  Described,
  Description,
  Play,
  SpanwrightCell,
  SpanwrightHarbour,
  SpanwrightLiveCell,
  SparkingEnd,
  StringingOptions,
} from "./api/api.ts";
export type { CellDescription, RecipeDescription, StyleDescription } from "./api/descriptions.ts";
export type {
  CableForm,
  CableHit,
  CableLanding,
  CablePiece,
  CastRay,
  LightBudget,
  SavedCell,
  Wind,
} from "./api/live.ts";

async function named<Value>(url: string, loading: Promise<Value>): Promise<Value> {
  try {
    return await loading;
  } catch (cause) {
    throw new Error(`${url}: cannot be loaded: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

async function loadCellFile(url: string): Promise<CellFile> {
  const file = JSON.parse((await new FileLoader().loadAsync(url)) as string);
  if (file?.version > NEWEST_EXPORT_VERSION) throw new Error("it is from a newer Spanwright");
  if (file?.plain) throw new Error("it is a plain export, which needs only a glTF loader");
  if (!Array.isArray(file?.liveEnds)) throw new Error("it is not an exported cell");
  return file;
}

async function loadLiveCell(url: string, modelUrl?: string): Promise<SpanwrightLiveCell> {
  const reading = new FileLoader().loadAsync(url).then((text) => parseLiveFile(text as string));
  const file = await named(url, reading);
  const beside = file.model && (modelUrl ?? url.replace(/[^/?#]*([?#].*)?$/, `${encodeURIComponent(file.model)}$1`));
  const nodes = beside ? await nodesOf(await named(beside, new GLTFLoader().loadAsync(beside))) : undefined;
  return named(url, inSlices(loadedLiveCell(file, nodes)));
}

/** Loads a live cell. If a bundler has renamed or moved its `<id>.live.glb`, give that as `modelUrl`. */
export function loadCell(url: `${string}.live.json`, modelUrl?: string): Promise<SpanwrightLiveCell>;
/** Loads `<id>.glb` and `<id>.cell.json`. Give `jsonUrl` if a bundler has renamed or moved the files. */
export function loadCell(glbUrl: string, jsonUrl?: string): Promise<SpanwrightCell>;
export async function loadCell(url: string, otherUrl?: string): Promise<SpanwrightCell> {
  if (/^[^?#]*\.json([?#]|$)|\.live\.json$|^data:application\/json/.test(url)) return loadLiveCell(url, otherUrl);
  const jsonUrl = otherUrl ?? url.replace(/(\.glb)?(?=[?#]|$)/, ".cell.json");
  const [gltf, file] = await Promise.all([
    named(url, new GLTFLoader().loadAsync(url)),
    named(jsonUrl, loadCellFile(jsonUrl)),
  ]);
  return ExportedCell.from(gltf, file);
}

/** Works out the cables of a description that TypeScript cannot check, such as one from a JSON file. */
export function stringCell<const Source extends CellSource>(source: Source & IfLoose<Source>): SpanwrightLiveCell;
/** Works out a cell's cables now, exactly as the editor would, for buildings that the game has made itself. */
export function stringCell(source: Description): SpanwrightLiveCell;
export function stringCell(source: CellSource): SpanwrightLiveCell {
  return finish(strungCellSteps(source));
}

/** The same, for a description that TypeScript cannot check. */
export function stringCellAsync<const Source extends CellSource>(
  source: Source & IfLoose<Source>,
  signal?: AbortSignal,
): Promise<SpanwrightLiveCell>;
/** As `stringCell`, but a little at a time between frames. */
export function stringCellAsync(source: Description, signal?: AbortSignal): Promise<SpanwrightLiveCell>;
export function stringCellAsync(source: CellSource, signal?: AbortSignal): Promise<SpanwrightLiveCell> {
  return inSlices(strungCellSteps(source), signal);
}

/**
 * Strings the objects under `root` whose names begin with `fixing_wallTop`, `fixing_service` or `fixing_insulator`,
 * clear of all the meshes there, and adds the cell to `root`. An object's parent is its building.
 */
export function stringObjects(root: Object3D, options: StringingOptions = {}): SpanwrightLiveCell {
  return finish(strungObjectSteps(root, options));
}

/** As `stringObjects`, but a little at a time between frames. Leave the objects still until it is done. */
export function stringObjectsAsync(
  root: Object3D,
  options: StringingOptions = {},
  signal?: AbortSignal,
): Promise<SpanwrightLiveCell> {
  return inSlices(strungObjectSteps(root, options), signal);
}

/** Makes a fixed number of lights, which go to the live ends and glows that are nearest to the camera. */
export function createLightBudget(lights: number): LightBudget {
  return new SharedLights(lights);
}
