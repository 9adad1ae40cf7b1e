import type { Document, Node, Scene } from "@gltf-transform/core";
import { type ArtFile, rowOf } from "../art/artFile.ts";
import type { ArtModel } from "../art/artModel.ts";
import { byModel, type Instance, instancesOf } from "../art/instances.ts";
import { linksSurface } from "../art/links.ts";
import { glowsOfModels } from "../art/modelGlows.ts";
import { type Skin, skinsOf } from "../art/skin.ts";
import { artFindings, artOfCell, artOfStyle, artPathsOf } from "../art/uses.ts";
import { isPictureFile } from "../format/art.ts";
import { STATES, type State } from "../format/cell.ts";
import type { Finding } from "../format/problem.ts";
import { round, roundPoint } from "../geometry/vector.ts";
import type { Chain } from "../mesh/cableArt.ts";
import { type GlowLight, glowLightsOf } from "../mesh/glows.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { addArtMesh } from "./artMesh.ts";
import { addPrimitive } from "./gltfWriter.ts";
import { nodeNames } from "./nodeNames.ts";

/** Gives a model or a picture of the project, or throws a message that names the file and the cause. */
export type ArtReader = (path: string) => Promise<ArtModel>;

/** All of a cell's art that could be read and is drawn. */
export interface CellArt {
  files: ReadonlyMap<string, ArtModel>;
  /** What hangs on the cables. */
  hung: Record<State, Instance[]>;
  /** Brackets, which are the same in every state. */
  fixed: Instance[];
  skins: Skin[];
  chains: Record<State, Chain[]>;
}

export const LINKS_NODE = "art_links";

const inEachState = <Value>(valueIn: (state: State) => Value): Record<State, Value> =>
  Object.fromEntries(STATES.map((state) => [state, valueIn(state)])) as Record<State, Value>;

/** A file that cannot be read is a warning, since the cables are still right. */
export async function readCellArt(built: BuiltCell, read: ArtReader): Promise<{ art?: CellArt; findings: Finding[] }> {
  const styles = [built.style, ...built.otherStyles()];
  const uses = [...styles.flatMap(artOfStyle), ...artOfCell(built.cell)];
  if (uses.length === 0 && styles.every(({ body }) => body === "tube")) return { findings: [] };
  const [files, faults] = [new Map<string, ArtModel>(), new Map<string, string[]>()];
  for (const path of artPathsOf(uses)) {
    try {
      const file = await read(path);
      files.set(path, file);
      faults.set(
        path,
        file.warnings.map((warning) => `${path}: ${warning}`),
      );
    } catch (error) {
      faults.set(path, [`${(error as Error).message}; the export leaves it out`]);
    }
  }
  const dressed = inEachState((state) =>
    styles.flatMap((style, index) => built.mesh(state, index > 0 ? style : undefined).art ?? []),
  );
  const placed = inEachState((state) => dressed[state].flatMap(({ mounts }) => instancesOf(mounts, files)));
  const hung = inEachState((state) => placed[state].filter(({ cable }) => cable !== undefined));
  const fixed = placed.taut.filter(({ cable }) => cable === undefined);
  const skins = skinsOf(styles, files);
  const models = [fixed, ...Object.values(hung)].flat().map(({ model }) => model);
  const drawn = new Set([...skins.flatMap(({ texture, normalMap }) => [texture, normalMap]), ...models]);
  for (const path of files.keys()) if (!drawn.has(path)) files.delete(path);
  const chains = inEachState((state) => dressed[state].flatMap((each) => each.chains));
  return { art: { files, hung, fixed, skins, chains }, findings: artFindings(uses, faults) };
}

/** By its path: the name of each file's node. */
export function artNodeNames({ files }: CellArt): Map<string, string> {
  const paths = [...files.keys()];
  const stems = paths.map((path) => path.replace(/^.*\/|\.[^.]*$/g, ""));
  return new Map(nodeNames("art", stems).map((name, index) => [paths[index], name]));
}

/** Whether it needs a .glb. */
export const hasArtNodes = ({ files, skins }: CellArt): boolean => files.size > 0 || skins.some(({ links }) => links);

/** A root node for each model and picture. Unless given one, they are in a scene of their own, so that a viewer does not show them. */
export function addArtScene(document: Document, art: CellArt, into?: Scene | null): void {
  const nodes: Node[] = [];
  const names = artNodeNames(art);
  for (const [path, file] of art.files) {
    const name = names.get(path) ?? "";
    nodes.push(document.createNode(name).setMesh(addArtMesh(document, name, file)));
  }
  if (art.skins.some(({ links }) => links)) {
    const links = addPrimitive(document, linksSurface(), document.createMaterial("links"));
    nodes.push(document.createNode(LINKS_NODE).setMesh(document.createMesh(LINKS_NODE).addPrimitive(links)));
  }
  if (nodes.length === 0) return;
  const scene = into ?? document.createScene("art");
  for (const node of nodes) scene.addChild(node);
}

/** By a cable's id: how many models hang on it while it is taut. */
export function hungCounts(art: CellArt | undefined): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const { cable } of art?.hung.taut ?? []) counts.set(cable, (counts.get(cable) ?? 0) + 1);
  return counts;
}

/** The game's lights for a cell's glowing cables and emissive models. */
export const cellGlowLights = ({ stringing, style }: BuiltCell, art?: CellArt): GlowLight[] | undefined =>
  glowLightsOf(
    stringing.cables,
    style,
    art && ((state) => glowsOfModels([...art.fixed, ...art.hung[state]], art.files)),
  );

const roundChain = (chain: Chain): Chain => ({
  ...chain,
  radius: round(chain.radius),
  points: chain.points.map((value) => round(value, 3)),
});

/** The models that some style with shadows has on its cables, or for its brackets. */
function castersOf({ stringing, style, otherStyles }: BuiltCell): Set<string> {
  const ofStyles = [style, ...otherStyles()].flatMap((each) => (each.shadows ? artOfStyle(each) : []));
  const byHand = stringing.cables.flatMap((cable) => ((cable.style ?? style).shadows && cable.choice?.hangers) || []);
  return new Set([...ofStyles.map(({ art }) => art), ...byHand.map(({ model }) => model)]);
}

export function artFileOf(built: BuiltCell, art: CellArt): ArtFile {
  const [{ stringing }, casters] = [built, castersOf(built)];
  const { files, hung, fixed, skins, chains } = art;
  const indices = new Map<string | undefined, number>(stringing.cables.map(({ id }, index) => [id, index]));
  const names = artNodeNames(art);
  const grouped = (instances: Instance[], state?: State): ArtFile["instances"] =>
    [...byModel(instances)].map(([model, copies]) => ({
      model,
      state,
      rows: copies.map((copy) => rowOf(copy, indices.get(copy.cable) ?? -1)),
    }));
  const chainsOf = ({ style }: Skin): Record<State, Chain[]> =>
    inEachState((state) => chains[state].filter((chain) => chain.style === style).map(roundChain));
  return {
    files: [...files].map(([path, { width, depth, triangles, glow }]) => ({
      path,
      node: names.get(path) ?? "",
      width: round(width),
      depth: round(depth),
      triangles,
      glow: glow && roundPoint(glow, 3),
      shadows: (casters.has(path) && !isPictureFile(path)) || undefined,
    })),
    instances: [...grouped(fixed), ...STATES.flatMap((state) => grouped(hung[state], state))],
    skins: skins.map((skin) => ({ ...skin, chains: skin.links ? chainsOf(skin) : undefined })),
  };
}
