import { BufferUtils, WebIO } from "@gltf-transform/core";
import { EXTMeshGPUInstancing } from "@gltf-transform/extensions";
import { expect, it } from "vitest";
import { box } from "../testing/levels.ts";
import { modelOfBoxes } from "../testing/models.ts";
import { flatten, rootNodes } from "./flatten.ts";
import { trianglesIn } from "./model.ts";
import { readGltf } from "./readGltf.ts";

/** A unit cube with a texture, changed as a document and then as JSON. */
async function read(build = (..._) => {}, change = (_) => {}, options = {}) {
  const document = modelOfBoxes([box([0, 0, 0], [1, 1, 1])], { texture: [255, 0, 0] });
  const [node] = rootNodes(document);
  const accessor = (type, array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(document.getRoot().listBuffers()[0]);
  build({ document, node, primitive: node.getMesh().listPrimitives()[0], accessor });
  const { json, resources } = await new WebIO().registerExtensions([EXTMeshGPUInstancing]).writeJSON(document);
  change(json);
  const readSideFile = async (path) =>
    resources[encodeURI(path)] ?? resources[path] ?? Object.values(resources).find((bytes) => bytes[1] === 0x50);
  const opened = await readGltf(
    BufferUtils.encodeText(JSON.stringify(json)),
    { readSideFile, decodersFor: async () => ({}) },
    options,
  );
  return flatten(rootNodes(opened.document), opened.warnings);
}

const each = (values) => Array.from({ length: 24 }, () => values).flat();

it("poses a skinned mesh by its joints, and not by its node", async () => {
  const { bounds } = await read(({ document, node, primitive, accessor }) => {
    const joint = document.createNode().setTranslation([10, 0, 0]).setScale([1, 3, 1]);
    document.getRoot().getDefaultScene().addChild(joint);
    node.setTranslation([0, 50, 0]).setSkin(document.createSkin().addJoint(joint));
    primitive.setAttribute("JOINTS_0", accessor("VEC4", new Uint8Array(96)));
    primitive.setAttribute("WEIGHTS_0", accessor("VEC4", new Float32Array(each([1, 0, 0, 0]))));
  });
  expect(bounds).toEqual({ min: [9.5, 0, -0.5], max: [10.5, 3, 0.5] });
});

it("applies default morph weights", async () => {
  const { bounds } = await read(({ document, node, primitive, accessor }) => {
    primitive.addTarget(
      document.createPrimitiveTarget().setAttribute("POSITION", accessor("VEC3", new Float32Array(each([0, 4, 0])))),
    );
    node.getMesh().setWeights([0.5]);
  });
  expect([bounds.min[1], bounds.max[1]]).toEqual([2, 3]);
});

it("draws every GPU instance", async () => {
  const model = await read(({ document, node, accessor }) => {
    const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    node.setExtension(
      "EXT_mesh_gpu_instancing",
      instances.setAttribute("TRANSLATION", accessor("VEC3", new Float32Array([5, 0, 0, 9, 0, 0]))),
    );
  });
  expect([trianglesIn(model), model.bounds.min[0], model.bounds.max[0], model.warnings]).toEqual([24, 4.5, 9.5, []]);
});

it("leaves out a hidden node and its children, except for a cell that was imported with them", async () => {
  const hide = (json) => {
    json.nodes.push({ mesh: 0, children: [2], extensions: { KHR_node_visibility: { visible: false } } }, { mesh: 0 });
    json.scenes[0].nodes.push(1);
  };
  expect([await read(undefined, hide), await read(undefined, hide, { unposed: true })].map(trianglesIn)).toEqual([
    12, 36,
  ]);
});

it("takes the diffuse colour and picture of a specular-glossiness material", async () => {
  const { surfaces } = await read(undefined, (json) => {
    const diffuse = { diffuseFactor: [0, 0.5, 1, 1], diffuseTexture: { index: 0 } };
    json.materials[0] = { extensions: { KHR_materials_pbrSpecularGlossiness: diffuse } };
    json.extensionsUsed = json.extensionsRequired = ["KHR_materials_pbrSpecularGlossiness"];
  });
  expect(surfaces[0].material).toMatchObject({ color: [0, 0.5, 1], colorMap: { mimeType: "image/png" } });
});

it.each([
  ["KHR_texture_basisu", "image/ktx2"],
  ["EXT_texture_webp", "image/webp"],
])("takes the fallback picture beside %s", async (extension, mimeType) => {
  const { surfaces, warnings } = await read(undefined, (json) => {
    json.textures[0].extensions = {
      [extension]: { source: json.images.push({ mimeType, uri: "data:;base64,AAAA" }) - 1 },
    };
    json.extensionsUsed = [extension];
  });
  expect([surfaces[0].material.colorMap.mimeType, warnings]).toEqual(["image/png", []]);
});

it("names what it lacks", async () => {
  await expect(read(undefined, (json) => Object.assign(json.asset, { minVersion: "2.1" }))).rejects.toThrow(
    "a reader of glTF 2.1",
  );
  await expect(read(undefined, (json) => Object.assign(json, { extensionsRequired: ["EXT_magic"] }))).rejects.toThrow(
    "needs the extension EXT_magic",
  );
});
