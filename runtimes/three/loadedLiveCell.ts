import type { Object3D } from "three";
import type { ArtFile } from "../../shared/art/artFile.ts";
import type { Style } from "../../shared/format/style.ts";
import { type CableTables, LIVE_VERSION, unpackCables } from "../../shared/live/cableTables.ts";
import type { Steps } from "../../shared/util/steps.ts";
import { exportedArt } from "./art/exportedArt.ts";
import { type CellFacts, geometryIn } from "./ExportedCell.ts";
import { LiveCell } from "./LiveCell.ts";
import { kitsOf } from "./live/kits.ts";

/** The part of `<id>.live.json` that three.js needs. */
export interface LiveFile extends Omit<CellFacts, "uniforms"> {
  /** The name of the .glb of its wires, props and buildings, if it has any. */
  model?: string;
  styles: Style[];
  ids: string[];
  tables: CableTables;
  art?: ArtFile;
}

export function parseLiveFile(text: string): LiveFile {
  if (!text || (text.startsWith("{") && !text.trimEnd().endsWith("}")))
    throw new Error("it is cut short; export it again");
  const file = JSON.parse(text);
  if (file?.version > LIVE_VERSION && file.tables) throw new Error("it is from a newer Spanwright");
  if (!file?.tables || !Array.isArray(file.ids)) throw new Error("it is not a live cell; export with --live");
  const lacking = ["origin", "styles", "wires"].find((key) => !Array.isArray(file[key]));
  if (lacking) throw new Error(`it lacks "${lacking}"; export it again`);
  return file;
}

/** `nodes` are those of its model, by name. */
export function* loadedLiveCell(file: LiveFile, nodes: ReadonlyMap<string, Object3D> = new Map()): Steps<LiveCell> {
  const { tables, ids, styles, ...facts } = file;
  const lost = file.model && file.wires.find(({ node }) => !nodes.has(node));
  if (lost) throw new Error(`${file.model} lacks the wire "${lost.id}"; export them again`);
  const source = unpackCables(tables, ids, styles, facts.origin);
  const kits = yield* kitsOf(styles);
  yield 1;
  const art = file.art && exportedArt(file.art, nodes, facts.origin, ids);
  const cell = new LiveCell({ facts, source, kits, art, wire: (name) => geometryIn(nodes, name) });
  cell.dress(nodes);
  return yield* cell.readySteps();
}
