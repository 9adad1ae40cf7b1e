import type { Object3D } from "three";
import type { Terrain } from "../../../shared/format/terrain.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { HarbourData } from "../../../shared/harbour/data.ts";
import { type ExportedBox, indexBoxes } from "../../../shared/harbour/site.ts";
import { groundOf } from "../../../shared/level/ground.ts";
import { Harbour } from "./Harbour.ts";

/** The part of `<id>.cell.json` that the harbour needs. */
export interface HarbourFile extends Partial<HarbourData> {
  origin: Vec3;
  boxes?: ExportedBox[];
  ground?: Terrain;
}

/** From the .glb's nodes, of which it takes the boats and the dentable props for itself. */
export function exportedHarbour(nodes: readonly Object3D[], file: HarbourFile): Harbour {
  const { seas = [], floaters = [], winches = [], dentables = [], moorings = [], origin, boxes = [] } = file;
  const harbour = new Harbour();
  const site = { origin, ground: groundOf(file.ground), boxes: indexBoxes(boxes) };
  // Any exported wire can pulse: its switch decides whether it does.
  const switchable = moorings.map((wire) => ({ ...wire, pulse: true }));
  harbour.show({ seas, floaters, winches, dentables, moorings: switchable }, site);
  for (const { id, node } of [...floaters, ...dentables]) {
    const look = nodes.find(({ name }) => name === node)?.clone();
    look?.matrix.identity().decompose(look.position, look.quaternion, look.scale);
    harbour.props.get(id)?.wear(look, true);
  }
  return harbour;
}
