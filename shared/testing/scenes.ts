// Small glTF levels for tests.
import { Document } from "@gltf-transform/core";
import { modelOfBoxes } from "./models.ts";

const box = (at, size, shape = "box") => [at, size, shape];

/** Lopsided, and off its origin, so that a wrong turn or mirroring shows. */
export const HOUSE = [box([1, 0, 0], [6, 8, 6]), box([5, 0, 1], [2, 4, 4])];
export const POST = [box([0, 0, 0], [0.3, 8, 0.3])];
export const CRATE = [box([0, 0, 0], [1, 1, 1])];
/** A ridge along x, 6 m high, whose sides fall to 0 at z = -30 and z = 30. */
export const RIDGE = [box([0, 0, 0], [80, 6, 60], "gable")];

/** Each object is `{ name, boxes, at?, yaw?, scale?, rotation? }`. Those with the same `boxes` share a mesh. */
export function sceneOfObjects(objects, { wrapped = false } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const copy = (from) => document.createAccessor().setType(from.getType()).setArray(from.getArray()).setBuffer(buffer);
  const meshes = new Map();
  const scene = document.createScene();
  const parent = wrapped ? document.createNode("Level") : scene;
  for (const { name, boxes, at = [0, 0, 0], yaw = 0, scale = [1, 1, 1], rotation } of objects) {
    if (!meshes.has(boxes)) {
      const [from] = modelOfBoxes(boxes).getRoot().listMeshes()[0].listPrimitives();
      const primitive = document.createPrimitive().setIndices(copy(from.getIndices()));
      meshes.set(
        boxes,
        document.createMesh().addPrimitive(primitive.setAttribute("POSITION", copy(from.getAttribute("POSITION")))),
      );
    }
    const half = (yaw * Math.PI) / 360;
    const node = document.createNode(name).setMesh(meshes.get(boxes)).setTranslation(at).setScale(scale);
    parent.addChild(node.setRotation(rotation ?? [0, Math.sin(half), 0, Math.cos(half)]));
  }
  if (wrapped) scene.addChild(parent);
  document.getRoot().setDefaultScene(scene);
  return document;
}
