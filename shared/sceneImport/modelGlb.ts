import { Document, WebIO } from "@gltf-transform/core";
import { addModelMesh } from "../export/modelMesh.ts";
import type { Model } from "../models/model.ts";

/** One object of a scene as a file of its own, so that the project never needs the scene to draw it. */
export function modelGlb(model: Model): Promise<Uint8Array<ArrayBuffer>> {
  const document = new Document();
  const node = document.createNode("model").setMesh(addModelMesh(document, model));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  return new WebIO().writeBinary(document);
}
