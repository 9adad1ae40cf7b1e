// Runs the built command line, which `npm test` builds first.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer";
import { afterEach, beforeEach, expect, test } from "vitest";
import { canLinkFiles } from "../shared/testing/links.ts";
import { modelOfBoxes, writeModel } from "../shared/testing/models.ts";

const BOX = [
  [
    [3, 1, 0],
    [1, 2, 0.5],
  ],
];
let scratch = "";
const at = (path) => join(scratch, path);
const json = (path) => JSON.parse(readFileSync(at(path), "utf8"));
// A copy away from node_modules, so that the decoders must be inside it.
const run = (...args) =>
  spawnSync(process.execPath, [at("spanwright.mjs"), "import", "town", ...args], { cwd: scratch, encoding: "utf8" });

function changeModel(change) {
  const model = json("kit/inn.gltf");
  change(model);
  writeFileSync(at("kit/inn.gltf"), JSON.stringify(model));
}

function expectRefusal(message, ...args) {
  const { status, stderr } = run("kit/inn.gltf", ...args);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^kit.inn\.gltf: [^\n]*\n$/);
  expect(status).toBe(1);
  expect(readdirSync(at("town"))).toEqual(["spanwright.json"]);
}

beforeEach(async () => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  cpSync(join(import.meta.dirname, "../out/cli/spanwright.js"), at("spanwright.mjs"));
  for (const folder of ["town", "kit/maps"]) mkdirSync(at(folder), { recursive: true });
  writeFileSync(at("town/spanwright.json"), '{ "version": 1, "name": "Town" }');
  await writeModel(at("kit/inn.gltf"), modelOfBoxes(BOX, { texture: [200, 0, 0] }));
});
afterEach(() => rmSync(scratch, { recursive: true, force: true }));

test("a model is copied with its side files, and becomes a recipe", () => {
  expect(run("kit/inn.gltf", "--id", "tavern", "--height", "8")).toMatchObject({ status: 0, stderr: "" });
  expect(json("town/recipes/tavern.json").parts[0]).toMatchObject({ model: "models/tavern/inn.gltf", size: [4, 8, 2] });
  for (const file of ["inn.gltf", "shape.bin", "maps/wall é.png"]) {
    expect(readFileSync(at(`town/models/tavern/${file}`))).toEqual(readFileSync(at(`kit/${file}`)));
  }
  expect(run("kit/inn.gltf", "--id", "tavern")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already a recipe"),
  });
});

test.each([KHRDracoMeshCompression, EXTMeshoptCompression].map((each) => [each.EXTENSION_NAME, each]))(
  "%s is decoded by the bundle",
  async (_, extension) => {
    await MeshoptEncoder.ready;
    const io = new NodeIO().registerExtensions([extension]).registerDependencies({
      "draco3d.encoder": await draco.createEncoderModule(),
      "meshopt.encoder": MeshoptEncoder,
    });
    const document = modelOfBoxes(BOX);
    document.createExtension(extension).setRequired(true);
    await io.write(at("kit/packed.glb"), document);
    expect(run("kit/packed.glb", "--height", "8")).toMatchObject({ status: 0, stderr: "" });
    expect(json("town/recipes/packed.json").parts[0].size).toEqual([4, 8, 2].map((side) => expect.closeTo(side, 2)));
  },
);

test("a missing texture is a warning", () => {
  rmSync(at("kit/maps"), { recursive: true });
  expect(run("kit/inn.gltf", "--height", "8")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: images\[0\]: the texture "maps.*does not exist/),
  });
});

test("a missing or short buffer is an error that names it", () => {
  writeFileSync(at("kit/shape.bin"), "1234");
  expectRefusal(/"shape.bin" cannot be read: it is cut short/);
  rmSync(at("kit/shape.bin"));
  expectRefusal(/buffers\[0\]: the buffer "shape.bin" cannot be read: it does not exist/);
});

test.runIf(canLinkFiles())("no URI or link leads out of the model's folder", () => {
  renameSync(at("kit/shape.bin"), at("outside.bin"));
  symlinkSync(at("outside.bin"), at("kit/shape.bin"));
  const outside = [
    "../outside.bin",
    "%2e%2e/outside.bin",
    "maps\\..\\..\\outside.bin",
    at("outside.bin"),
    `file://${at("outside.bin")}`,
  ];
  for (const uri of ["shape.bin", ...outside]) {
    changeModel((model) => Object.assign(model.buffers[0], { uri }));
    expectRefusal(/outside (its|the model's) folder|only files in the model's own folder/);
  }
});

test("a texture outside the model's folder is not copied", () => {
  renameSync(at("kit/maps/wall é.png"), at("wall.png"));
  changeModel((model) => Object.assign(model.images[0], { uri: "../wall.png" }));
  expect(run("kit/inn.gltf", "--height", "8").stderr).toContain("leads outside the model's folder");
  expect(
    readdirSync(at("town/models"), { recursive: true })
      .map((path) => path.replace("\\", "/"))
      .sort(),
  ).toEqual(["inn", "inn/inn.gltf", "inn/shape.bin"]);
});

test.each([
  [/only 2.0/, (model) => Object.assign(model.asset, { version: "1.0" })],
  [/its own ancestor/, (model) => Object.assign(model.nodes[0], { children: [0] })],
  [/over the limit of 256 MB/, (model) => model.accessors.push({ type: "VEC3", componentType: 5126, count: 2e9 })],
  [/no triangles/, (model) => Object.assign(model.meshes[0].primitives[0], { mode: 0 })],
  [/VENDOR_magic/, (model) => Object.assign(model, { extensionsRequired: ["VENDOR_magic"] })],
  [/not valid glTF/, (model) => Object.assign(model, { bufferViews: [] })],
])("a broken model is refused in one line: %s", (message, change) => {
  changeModel(change);
  expectRefusal(message);
});

test("an id cannot steer files out of the project, and a bad option is a wrong call", () => {
  expect(run("kit/inn.gltf", "--id", "..", "--height", "8").status).toBe(0);
  expect(existsSync(at("town/models/model/inn.gltf"))).toBe(true);
  for (const option of [
    ["--id", "../x"],
    ["--height", "0"],
    ["--height", "tall"],
    ["--kind", "boat"],
  ]) {
    expect(run("kit/inn.gltf", ...option).status).toBe(2);
  }
});
