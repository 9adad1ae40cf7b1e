import type { Object3D } from "three";
import { type ArtFile, instanceOfRow } from "../../../shared/art/artFile.ts";
import type { State } from "../../../shared/format/cell.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { onDemand } from "../../../shared/util/memoizeLast.ts";
import type { ArtState } from "./CableArt.ts";
import { libraryOf } from "./library.ts";

/** Gives each state's art, from an exported file's `art` and the nodes of its .glb. */
export function exportedArt(
  art: ArtFile,
  nodes: ReadonlyMap<string, Object3D>,
  origin: Vec3,
  cableIds: readonly string[] = [],
): (state: State) => ArtState {
  const library = libraryOf(art, nodes);
  const { skins } = art;
  const casters = new Set(art.files.flatMap(({ path, shadows }) => (shadows ? path : [])));
  return onDemand((state: State) => {
    const groups = art.instances.filter((group) => (group.state ?? state) === state);
    const instances = groups.flatMap(({ model, rows }) => rows.map((row) => instanceOfRow(row, model, cableIds)));
    const chains = skins.flatMap((skin) => skin.chains?.[state] ?? []);
    return { library, origin, instances, skins, chains, casters };
  });
}
