import { Document, Logger, type Material, type Node } from "@gltf-transform/core";
import { STATES } from "../format/cell.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { wireMesh } from "../mesh/wireMesh.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { addBuildings, type Models } from "./buildingNodes.ts";
import { addArtScene, type CellArt } from "./cellArt.ts";
import { type BuildingChoices, chosenBuildings } from "./chosenBuildings.ts";
import { addCollision } from "./collisionNode.ts";
import { addAccessor, addPrimitive } from "./gltfWriter.ts";
import { propNodes } from "./harbourJson.ts";
import { wireNodeNames } from "./nodeNames.ts";
import { describeOtherStyles } from "./otherStyles.ts";
import { addPlainNodes } from "./plainNodes.ts";
import { addProps } from "./propNodes.ts";
import { addTerrain } from "./terrainNode.ts";
import { writeGlb } from "./writeGlb.ts";

export interface GlbOptions extends BuildingChoices {
  /** Adds the terrain, if the cell has any. */
  terrain?: boolean;
  /** Adds the buildings' collision boxes, as one mesh that is not drawn. */
  collision?: boolean;
  /** Leaves the cables out, for the game to draw from a `.live.json`. */
  live?: boolean;
  /** Uses only standard materials, for an engine that does not have the cable shader. */
  plain?: boolean;
}

function addMeshNode(document: Document, name: string, data: MeshData, material: Material, origin: Vec3): Node {
  const node = document.createNode(name).setTranslation(origin);
  // glTF has no empty meshes, so a state with no cables is a bare node.
  if (data.indices.length === 0) return node;
  return node.setMesh(document.createMesh(name).addPrimitive(addPrimitive(document, data, material)));
}

/** Whether there is anything but cables to put in it. */
export const hasScenery = (built: BuiltCell, options: GlbOptions): boolean =>
  built.wires.length + propNodes(built).size + chosenBuildings(built, options).length > 0 ||
  Boolean(options.collision || (options.terrain && built.cell.ground));

/** The nodes of each state, in their order, and the wires. */
function addShadedNodes(
  document: Document,
  built: BuiltCell,
  options: GlbOptions,
): { states: Node[][]; others: Node[] } {
  const { origin } = built.layout;
  const material = document.createMaterial("cable").setMetallicFactor(0).setRoughnessFactor(built.style.roughness);

  const restyled = describeOtherStyles(built);
  const states = (options.live ? [] : STATES).map((state) => [
    addMeshNode(document, `cables_${state}`, built.mesh(state), material, origin),
    ...restyled.map(({ style, nodes }) =>
      addMeshNode(document, nodes[state], built.mesh(state, style), material, origin),
    ),
  ]);
  const names = wireNodeNames(built.wires);
  const wires = built.wires.map((shape, index) =>
    addMeshNode(document, names[index], wireMesh(shape, origin), material, origin),
  );
  if (document.getRoot().listMeshes().length === 0) material.dispose();
  return { states, others: wires };
}

/** The bytes of `<id>.glb`: a scene for each state, of which the cell's starting state is the default. */
export function cellGlb(
  built: BuiltCell,
  options: GlbOptions = {},
  models: Models = new Map(),
  art?: CellArt,
): Promise<Uint8Array<ArrayBuffer>> {
  const { origin } = built.layout;
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  // The addon for Godot takes over a file whose generator is "Spanwright".
  document.getRoot().getAsset().generator = options.plain ? "Spanwright (plain)" : "Spanwright";
  const { states, others } = options.plain
    ? addPlainNodes(document, built, art)
    : addShadedNodes(document, built, options);
  const fixed = chosenBuildings(built, options);
  const inEveryState = [
    ...others,
    ...addProps(document, built, models),
    ...(options.buildings || fixed.length > 0 ? [addBuildings(document, { origin, buildings: fixed }, models)] : []),
    ...(options.terrain ? addTerrain(document, built.cell, origin, options.collision) : []),
    ...(options.collision ? addCollision(document, built.layout) : []),
  ];
  if (options.live) {
    const view = document.createScene(built.cell.id);
    for (const node of inEveryState) view.addChild(node);
    document.getRoot().setDefaultScene(view);
  }
  states.forEach((cables, index) => {
    const state = STATES[index];
    const view = document.createScene(state);
    for (const node of [...cables, ...inEveryState]) view.addChild(node);
    if (state === built.cell.state) document.getRoot().setDefaultScene(view);
  });
  // Godot imports only the default scene of a live cell's file.
  if (art && !options.plain) addArtScene(document, art, options.live ? document.getRoot().getDefaultScene() : null);
  // Godot 3 cannot import a file that has no data at all.
  if (document.getRoot().listAccessors().length === 0) addAccessor(document, "SCALAR", new Float32Array(1));
  return writeGlb(document);
}
