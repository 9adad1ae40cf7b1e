import type { ArtState } from "../../../runtimes/three/art/CableArt.ts";
import type { ArtLibrary } from "../../../runtimes/three/art/library.ts";
import { type ArtFits, type Instance, instancesOf } from "../../../shared/art/instances.ts";
import { glowsOfModels } from "../../../shared/art/modelGlows.ts";
import { skinsOf } from "../../../shared/art/skin.ts";
import type { Style } from "../../../shared/format/style.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { CableArt } from "../../../shared/mesh/cableArt.ts";
import type { Glow } from "../../../shared/mesh/glows.ts";
import type { MeshTile } from "../../../shared/pipeline/drawing.ts";
import { memoize } from "../../../shared/util/memo.ts";

/** An edit of a large cell replaces few of its tiles, so the others keep their instances. */
const instancesWith = memoize((fits: ArtFits) => memoize(({ mounts }: CableArt) => instancesOf(mounts, fits)));

const NO_GLOWS: Glow[] = [];

const instancesIn = (tiles: readonly MeshTile[], fits: ArtFits): Instance[] =>
  tiles.flatMap(({ mesh: { art } }) => (art ? instancesWith(fits)(art) : []));

export function artCosts(tiles: readonly MeshTile[], fits: ArtFits): { models: number; modelTriangles: number } {
  const instances = instancesIn(tiles, fits);
  const modelTriangles = instances.reduce((sum, { model }) => sum + (fits.get(model)?.triangles ?? 0), 0);
  return { models: instances.length, modelTriangles };
}

export const modelGlowsIn = (tiles: readonly MeshTile[], fits: ArtFits): Glow[] =>
  [...fits.values()].some(({ glow }) => glow) ? glowsOfModels(instancesIn(tiles, fits), fits) : NO_GLOWS;

export const artStateOf = (
  tiles: readonly MeshTile[],
  styles: readonly Style[],
  origin: Vec3,
  library: ArtLibrary,
): ArtState => ({
  library,
  origin,
  instances: instancesIn(tiles, library),
  skins: skinsOf(styles, library),
  chains: tiles.flatMap(({ mesh }) => mesh.art?.chains ?? []),
});

/** A bracket is on no cable. */
export const artOfCables = (art: ArtState, isKept: (cable: string | undefined) => boolean): ArtState => ({
  ...art,
  instances: art.instances.filter(({ cable }) => isKept(cable)),
  chains: art.chains.filter(({ cable }) => isKept(cable)),
});
