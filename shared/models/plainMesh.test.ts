import { expect, it } from "vitest";
import { filesOfMesh } from "../levelImport/levelFiles.ts";
import { box, COTTAGE } from "../testing/levels.ts";
import { sceneOfObjects } from "../testing/scenes.ts";
import { openContainer } from "./container.ts";
import { flatten, rootNodes } from "./flatten.ts";
import { hashOfBytes } from "./hashOfBytes.ts";
import { trianglesOfModel } from "./modelTriangles.ts";
import { plainTriangles } from "./plainTriangles.ts";
import { readGltf } from "./readGltf.ts";

function picture(mimeType, bytes, more) {
  const image = new Uint8Array(bytes);
  return { image, mimeType, key: hashOfBytes(image), wrap: [10497, 33071], pixelated: false, ...more };
}

/** Glass, and then a wall with all that a surface can have. */
function house() {
  const shapeOf = (boxes) => flatten(rootNodes(sceneOfObjects([{ name: "House", boxes }])));
  const [pane, wall] = [[box([0, 1, 0], [1, 1, 0.1])], COTTAGE].map(shapeOf);
  const [glass, brick] = [pane.surfaces[0], wall.surfaces[0]];
  const count = brick.positions.length / 3;
  const values = (size, value) => Float32Array.from({ length: count * size }, (_, i) => value(i));
  const material = {
    ...brick.material,
    ...{ name: "Brick", alphaMode: "MASK", alphaCutoff: 0.25, doubleSided: true, emissive: [1, 0.5, 0] },
    colorMap: picture("image/png", [1, 2, 3], { pixelated: true }),
    emissiveMap: picture("image/webp", [4, 5]),
  };
  const surfaces = [
    { ...glass, material: { ...glass.material, name: "Tint", alphaMode: "BLEND", opacity: 0.5 } },
    {
      ...brick,
      material,
      normals: values(3, (i) => Number(i % 3 === 1)),
      uvs: values(2, (i) => i / 8),
      colors: values(3, (i) => (i % 4) / 4),
    },
  ];
  return { ...wall, surfaces };
}

const stored = async () => new Map(await filesOfMesh("house.glb", house()));

it("stores a mesh that the general reader gives back whole, and whose triangles are read alike without it", async () => {
  const files = await stored();
  const source = { readSideFile: async (path) => files.get(path), decodersFor: async () => ({}) };
  const { document, warnings } = await readGltf(files.get("house.glb"), source);
  const model = flatten(rootNodes(document), warnings);
  expect([files.size, model]).toEqual([3, house()]);
  expect(plainTriangles(files.get("house.glb"))).toEqual(trianglesOfModel(model));
});

it("leaves a file that was edited or damaged to the general reader", async () => {
  const bytes = Buffer.from((await stored()).get("house.glb"));
  const edited = (from, to) => Buffer.from(bytes.toString("latin1").replace(from, to), "latin1");
  const { json, binary } = openContainer(bytes);
  const overwritten = (accessor) => {
    const start = bytes.length - binary.length + json.bufferViews[accessor].byteOffset;
    return Buffer.from(bytes).fill(0xff, start, start + 4);
  };
  const [{ attributes, indices }] = json.meshes[0].primitives;
  const others = [
    edited('"name":"model","mesh":0', '"weights":[10],"mesh":0'),
    edited('"nodes":[0]', '"nodes":[ ]'),
    edited('"material":1', '"material":0'),
    edited("EXT_texture_webp", "EXT_unknown_kind"),
    overwritten(attributes.POSITION),
    overwritten(indices),
    bytes.subarray(0, -4),
  ];
  expect(others.map(plainTriangles)).toEqual(others.map(() => undefined));
});
