// Small glTF models for tests, made from boxes.
import { Document, NodeIO } from "@gltf-transform/core";
import { PNG } from "pngjs";
import { partFaces } from "../mesh/partFaces.ts";

function plainPng([red, green, blue]) {
  const png = new PNG({ width: 2, height: 2 });
  png.data.set(Array.from({ length: 4 }, () => [red, green, blue, 255]).flat());
  return new Uint8Array(PNG.sync.write(png));
}

/** One mesh of `boxes`, each `[at, size, shape?]`, under a node with `transform`. `empties` maps names to places. */
export function modelOfBoxes(boxes, { empties = {}, transform = {}, texture = undefined } = {}) {
  const document = new Document();
  const buffer = document.createBuffer().setURI("shape.bin");
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const [positions, indices] = [[], []];
  for (const [at, size, shape = "box"] of boxes) {
    for (const { corners } of partFaces({ size, source: { shape } })) {
      const first = positions.length / 3;
      for (const corner of corners) positions.push(...corner.map((value, axis) => value + at[axis]));
      for (let i = 2; i < corners.length; i++) indices.push(first, first + i - 1, first + i);
    }
  }
  const primitive = document
    .createPrimitive()
    .setAttribute("POSITION", accessor("VEC3", new Float32Array(positions)))
    .setIndices(accessor("SCALAR", new Uint32Array(indices)));
  if (texture) {
    const image = document
      .createTexture()
      .setImage(plainPng(texture))
      .setMimeType("image/png")
      .setURI("maps/wall%20é.png");
    primitive
      .setAttribute("TEXCOORD_0", accessor("VEC2", new Float32Array((positions.length / 3) * 2)))
      .setMaterial(document.createMaterial().setBaseColorTexture(image));
  }
  const { translation = [0, 0, 0], scale = [1, 1, 1], rotation = [0, 0, 0, 1] } = transform;
  const node = document.createNode("house").setMesh(document.createMesh().addPrimitive(primitive));
  node.setTranslation(translation).setScale(scale).setRotation(rotation);
  for (const [name, at] of Object.entries(empties)) node.addChild(document.createNode(name).setTranslation(at));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  return document;
}

export const writeModel = (path, document) => new NodeIO().write(path, document).then(() => path);
