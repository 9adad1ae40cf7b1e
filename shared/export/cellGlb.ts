import { Document, type GLTF, Logger, type Material, type Node, WebIO } from "@gltf-transform/core";
import { STATES } from "../format/cell.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { wireMesh } from "../mesh/wireMesh.ts";
import type { Scene } from "../scene/scene.ts";
import { wireNodeNames } from "./nodeNames.ts";

/** JavaScript engines differ in the last bit of a sine. Snapping to this grid keeps that out of the file. */
const GRID = 2 ** 17;
const snapped = (values: Float32Array): Float32Array<ArrayBuffer> => values.map((x) => Math.round(x * GRID) / GRID + 0);

function addMeshNode(document: Document, name: string, data: MeshData, material: Material, origin: Vec3): Node {
  const node = document.createNode(name).setTranslation(origin);
  // glTF has no empty meshes, so a state with no cables is a bare node.
  if (data.indices.length === 0) return node;
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  const accessor = (type: GLTF.AccessorType, array: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute("POSITION", accessor("VEC3", snapped(data.positions)))
    .setAttribute("NORMAL", accessor("VEC3", snapped(data.normals)))
    .setAttribute("COLOR_0", accessor("VEC4", snapped(data.colors)))
    .setAttribute("TEXCOORD_0", accessor("VEC2", data.uv0))
    .setAttribute("TEXCOORD_1", accessor("VEC2", data.uv1))
    .setIndices(accessor("SCALAR", data.indices))
    .setMaterial(material);
  return node.setMesh(document.createMesh(name).addPrimitive(primitive));
}

/** The bytes of `<id>.glb`: a scene for each state, of which the cell's starting state is the default. */
export function cellGlb(scene: Scene): Promise<Uint8Array> {
  const { origin } = scene.layout;
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  document.getRoot().getAsset().generator = "Spanwright";
  const material = document.createMaterial("cable").setMetallicFactor(0).setRoughnessFactor(scene.style.roughness);

  const states = STATES.map((state) => addMeshNode(document, `cables_${state}`, scene.mesh(state), material, origin));
  const names = wireNodeNames(scene.wires);
  const wires = scene.wires.map((shape, index) =>
    addMeshNode(document, names[index], wireMesh(shape, origin), material, origin),
  );
  STATES.forEach((state, index) => {
    const view = document.createScene(state);
    for (const node of [states[index], ...wires]) view.addChild(node);
    if (state === scene.cell.state) document.getRoot().setDefaultScene(view);
  });
  if (document.getRoot().listMeshes().length === 0) material.dispose();
  return new WebIO().writeBinary(document);
}
