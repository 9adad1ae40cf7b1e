import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { copyModel, freeModelPath, readModel, readProjectModel } from "../node/modelFiles.ts";
import { sizeOf } from "../shared/geometry/bounds.ts";
import { buriedIn } from "../shared/layout/partSolids.ts";
import { resolveRecipe } from "../shared/layout/resolveRecipe.ts";
import { isModelFile, trianglesIn } from "../shared/models/model.ts";
import { surfaceRecipe } from "../shared/models/surfaceRecipe.ts";

const DATA = resolve("../shared/data");
const TRIANGLES = { "no-indices": 1, "multiple-scenes": 2, spaces: 12 };
const CUBES = /draco|embedded-base64|external-bin|interleaved|meshopt|quantized/;
const folder = mkdtempSync(join(tmpdir(), "spanwright-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(readdirSync(DATA, { recursive: true }).filter(isModelFile))("%s is imported and read back", async (file) => {
  const read = await readModel(join(DATA, file));
  const path = await freeModelPath(folder, read.name);
  await copyModel(folder, { ...read, path });
  const model = await readProjectModel(folder, path);
  expect(model.warnings).toEqual([]);
  const form = file.split("/")[1];
  if (form in TRIANGLES) expect(trianglesIn(model)).toBe(TRIANGLES[form]);
  if (form === "sparse") expect(model.bounds).toEqual({ min: [0, 0, 0], max: [6, 4, 0] });
  if (CUBES.test(form))
    expect([trianglesIn(model), ...sizeOf(model.bounds)]).toEqual([12, 1, 1, 1].map((n) => expect.closeTo(n, 2)));
  if (/-city|spaces|unicode/.test(form))
    expect(model.surfaces.every(({ uvs, material }) => uvs && material.colorMap)).toBe(true);

  const resolved = resolveRecipe(surfaceRecipe(model, { id: "model", kind: "building", path, height: 10 }));
  expect(resolved.fixings.length).toBeGreaterThan(0);
  expect(resolved.fixings.filter((fixing) => buriedIn(resolved, fixing))).toEqual([]);
});
