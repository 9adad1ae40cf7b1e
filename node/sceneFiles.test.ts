import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { validateBytes } from "gltf-validator";
import { PNG } from "pngjs";
import { afterEach, beforeEach, expect, it } from "vitest";
import { emptyProject } from "../shared/edits/project.ts";
import { hashText, roll } from "../shared/geometry/hash.ts";
import { filesOfMesh } from "../shared/levelImport/levelFiles.ts";
import { flatten, rootNodes } from "../shared/models/flatten.ts";
import { trianglesIn } from "../shared/models/model.ts";
import { applyImport } from "../shared/sceneImport/applyImport.ts";
import { planImport } from "../shared/sceneImport/planImport.ts";
import { box, COTTAGE, cottages, GROUND } from "../shared/testing/levels.ts";
import { writeModel } from "../shared/testing/models.ts";
import { HOUSE, sceneOfObjects } from "../shared/testing/scenes.ts";
import { cellExporter } from "./export/cellExporter.ts";
import { dracoEncoder } from "./modelDecoders.ts";
import { readProjectModel } from "./modelFiles.ts";
import { keepFiles, SceneFile } from "./sceneFiles.ts";

let [folder, path] = ["", ""];
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "spanwright-"));
  path = join(folder, "level.glb");
});
afterEach(() => rmSync(folder, { recursive: true }));

async function imported(before = emptyProject("Test"), request = {}) {
  const scene = new SceneFile(path);
  const plan = await scene.plan(before, before.cells[0], { file: "level.glb", ...request });
  const files = await scene.files(plan.models);
  await keepFiles(folder, files);
  const project = applyImport(before.cells[0], plan)(before);
  const bytes = files.reduce((sum, [, { length }]) => sum + length, 0);
  return { project, plan, files, growth: bytes / statSync(path).size };
}

const fileOf = ({ contents }, ending) => [...contents].find(([name]) => name.endsWith(ending))[1];

const exported = ({ project }, options = {}) =>
  cellExporter(folder, { project, broken: [], outside: [], options })(project.cells[0]);

it("stores a picture that many meshes share once, and exports it once", async () => {
  const png = new PNG({ width: 200, height: 200 });
  png.data.set(png.data.map((_, i) => 256 * roll(hashText("noise"), i)));
  const sheds = Array.from({ length: 8 }, (_, i) => ({
    name: "Shed",
    boxes: [box([0, 0, 0], [2, 2 + i / 10, 2])],
    at: [i * 5, 0, 0],
  }));
  const document = sceneOfObjects(sheds);
  const atlas = document.createTexture().setImage(PNG.sync.write(png)).setMimeType("image/png");
  for (const [primitive] of document
    .getRoot()
    .listMeshes()
    .map((mesh) => mesh.listPrimitives())) {
    const uvs = primitive.getAttribute("POSITION").clone().setType("VEC2").setArray(new Float32Array(48));
    primitive.setAttribute("TEXCOORD_0", uvs).setMaterial(document.createMaterial().setBaseColorTexture(atlas));
  }
  await writeModel(path, document);
  const level = await imported();
  expect([level.files.length, level.growth < 1.1]).toEqual([9, true]);
  const { surfaces, warnings } = await readProjectModel(folder, level.plan.models[3].path);
  expect([surfaces[0].material.colorMap.image.length, warnings]).toEqual([atlas.getImage().length, []]);
  const model = await readProjectModel(folder, level.plan.models[3].path);
  const compressed = await filesOfMesh("small.glb", model, await dracoEncoder());
  await keepFiles(folder, compressed);
  expect([compressed.length, (await readProjectModel(folder, "small.glb")).surfaces[0].material]).toEqual([
    2,
    surfaces[0].material,
  ]);
  const { files } = await exported(level, { buildings: true });
  expect((await new NodeIO().readBinary(fileOf(files, ".glb"))).getRoot().listTextures()).toHaveLength(1);
});

it("stores a compressed scene compressed", async () => {
  const anywhere = (i) => [0, 1, 2].map((axis) => 0.1 + 4 * roll(i, axis));
  const bricks = Array.from({ length: 1500 }, (_, i) =>
    box(
      anywhere(i),
      anywhere(-i).map((side) => side / 10),
    ),
  );
  const document = sceneOfObjects([{ name: "Rock", boxes: bricks }]);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const encoder = { "draco3d.encoder": await draco.createEncoderModule() };
  await new NodeIO().registerExtensions([KHRDracoMeshCompression]).registerDependencies(encoder).write(path, document);
  const { growth, plan } = await imported();
  expect(growth).toBeLessThan(2);
  expect(trianglesIn(await readProjectModel(folder, plan.models[0].path))).toBe(1500 * 12);
});

it("exports mounts, coarse boxes, and the level's own triangles as collision and as buildings", async () => {
  const tilted = { name: "Rock", boxes: HOUSE, at: [30, 2, 0], rotation: [0.36, 0.48, 0, 0.8], scale: [1, 0.5, -2] };
  const document = sceneOfObjects([GROUND, ...cottages(1), tilted]);
  await writeModel(path, document);
  const { files, modelFiles } = await exported(await imported(), { buildings: true, collision: true });
  expect((await validateBytes(fileOf(files, ".glb"))).issues.numErrors).toBe(0);
  const { version, boxes, fixings } = JSON.parse(new TextDecoder().decode(fileOf(files, ".json")));
  expect([version, boxes.map(({ id }) => id)]).toEqual([1, ["house1/model", "house2/model", "rock/model"]]);
  expect(
    new Set(fixings.map(({ mount }) => Math.max(Math.abs(mount[0]), Math.abs(Math.abs(mount[2]) - 8)).toFixed(2))),
  ).toContain("3.00");
  expect(modelFiles).toHaveLength(3);

  const sums = (model) => [
    trianglesIn(model),
    ...[0, 1, 2].map((axis) =>
      model.surfaces
        .flatMap(({ positions }) => [...positions.filter((_, i) => i % 3 === axis)])
        .reduce((sum, x) => sum + Math.abs(x)),
    ),
  ];
  const nodes = rootNodes(await new NodeIO().readBinary(fileOf(files, ".glb")));
  for (const name of ["buildings", "collision-colonly"]) {
    const model = flatten(nodes.filter((node) => node.getName() === name));
    expect(sums(model), name).toEqual(sums(flatten(rootNodes(document))).map((sum) => expect.closeTo(sum, 1)));
  }
});

it("does not export a cell whose mesh is missing or a Git LFS pointer, until it is imported again", async () => {
  await writeModel(path, sceneOfObjects([GROUND, ...cottages(1)]));
  const level = await imported();
  const mesh = level.plan.models[1].path;
  const refusal = (cause) => ({
    findings: [expect.objectContaining({ severity: "error", message: expect.stringMatching(`${mesh}: .*${cause}`) })],
  });
  rmSync(join(folder, mesh));
  expect(await exported(level)).toEqual(refusal("does not exist"));
  writeFileSync(join(folder, mesh), "version https://git-lfs.github.com/spec/v1\n");
  expect(await exported(level)).toEqual(refusal("Git LFS pointer"));
  expect((await exported(await imported(level.project))).files.cables).toBeGreaterThan(0);
});

it("keeps a cell that was imported as boxes so, until it is upgraded with the roles that were chosen", async () => {
  await writeModel(
    path,
    sceneOfObjects([
      { name: "Inn", boxes: COTTAGE },
      { name: "Shed", boxes: COTTAGE, at: [20, 0, 0] },
    ]),
  );
  const empty = emptyProject("Test");
  const request = {
    file: "level.glb",
    scene: await new SceneFile(path).boxes(),
    roles: new Map([["Shed", "ignored"]]),
  };
  const boxes = applyImport(empty.cells[0], planImport(empty, empty.cells[0], request))(empty);
  expect((await imported(boxes)).project).toBe(boxes);
  const { source } = (await imported(boxes, { upgrade: true })).project.cells[0];
  expect(source).toMatchObject({
    level: { scale: 1 },
    objects: [{ building: "inn" }, { role: "ignored", chosen: true }],
  });
});
