import { skinsOf } from "../../../shared/art/skin.ts";
import { artOfProject, artPathsOf } from "../../../shared/art/uses.ts";
import type { State } from "../../../shared/format/cell.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { ArtState } from "./CableArt.ts";
import type { ArtLibrary } from "./library.ts";

/** A description brings no files, so its cell has rope and chain, and a warning of the rest. */
export function describedArt(built: BuiltCell): ((state: State) => ArtState) | undefined {
  const styles = [built.style, ...built.otherStyles()];
  const leftOut = artPathsOf(artOfProject({ styles, cells: [built.cell] }));
  if (leftOut.length > 0) console.warn(`Spanwright: only an exported cell has ${leftOut.join(", ")}.`);
  const library: ArtLibrary = new Map();
  const skins = skinsOf(styles, library);
  if (skins.length === 0) return undefined;
  const chained = styles.filter(({ body }) => body === "chain");
  const chainsIn = (state: State) =>
    chained.flatMap((style) => built.mesh(state, style === built.style ? undefined : style).art?.chains ?? []);
  return (state) => ({ library, origin: built.layout.origin, instances: [], skins, chains: chainsIn(state) });
}
