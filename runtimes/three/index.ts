// `spanwright/three`. Games rely on all that this file exports.
import { FileLoader } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { NEWEST_EXPORT_VERSION } from "../../shared/export/exportVersion.ts";
import type { CellSource, Description, IfLoose, SpanwrightCell } from "./api/api.ts";
import { type CellFile, ExportedCell } from "./ExportedCell.ts";
import { strungCell } from "./strungCell.ts";

export type {
  CellSource,
  CellState,
  Described,
  Description,
  Play,
  SpanwrightCell,
  SpanwrightHarbour,
  SparkingEnd,
} from "./api/api.ts";
export type { CellDescription, RecipeDescription, StyleDescription } from "./api/descriptions.ts";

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

/** Loads `<id>.glb` and `<id>.cell.json`. Give `jsonUrl` if a bundler has renamed or moved the files. */
export async function loadCell(
  glbUrl: string,
  jsonUrl: string = glbUrl.replace(/(\.glb)?(?=[?#]|$)/, ".cell.json"),
): Promise<SpanwrightCell> {
  const [gltf, file] = await Promise.all([
    named(glbUrl, new GLTFLoader().loadAsync(glbUrl)),
    named(jsonUrl, loadCellFile(jsonUrl)),
  ]);
  return ExportedCell.from(gltf, file);
}

/** Works out the cables of a description that TypeScript cannot check, such as one from a JSON file. */
export function stringCell<const Source extends CellSource>(source: Source & IfLoose<Source>): SpanwrightCell;
/** Works out a cell's cables now, exactly as the editor would, for buildings that the game has made itself. */
export function stringCell(source: Description): SpanwrightCell;
export function stringCell(source: CellSource): SpanwrightCell {
  return strungCell(source);
}
