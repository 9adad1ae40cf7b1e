// Runs the built command line under a cap on memory and time: a refusal must come before the work that it refuses.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const BIN = fileURLToPath(new URL("../out/cli/spanwright.js", import.meta.url));

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const buildings = (count) =>
  many(count, (i) => ({
    id: `b${i}`,
    recipe: "house",
    at: [(i % 50) * 10, 0, Math.floor(i / 50) * 20],
    yaw: (Math.floor(i / 50) % 2) * 180,
  }));
const row = (spacing, id = "eave") => ({ id, kind: "wallTop", at: [0, 1, 1], row: { to: [1, 1, 1], spacing } });
const wire = (values) => ({
  id: "w",
  points: [
    [0, 1, 0],
    [5, 1, 0],
  ],
  ...values,
});
const repeat = (count) => ({ count, step: [1, 0, 0] });

function exportWith({ cell = {}, part = {}, style = {}, spoil = (_file) => {} }) {
  const folder = mkdtempSync(join(tmpdir(), "spanwright-"));
  const write = (path, value) => writeFileSync(join(folder, path), JSON.stringify({ version: 1, ...value }));
  for (const name of ["cells", "recipes"]) mkdirSync(join(folder, name));
  write("spanwright.json", { name: "Limits" });
  write("wiring.json", { styles: [{ id: "own", ...style }] });
  write("recipes/house.json", {
    id: "house",
    kind: "building",
    parts: [{ id: "walls", at: [0, 0, 0], size: [8, 9, 8], fixings: [row(2)], ...part }],
  });
  write("cells/town.json", { id: "town", style: "own", mess: 1, seed: 1, buildings: buildings(2), ...cell });
  spoil(join(folder, "cells/town.json"));
  const args = ["--max-old-space-size=768", BIN, "export", folder, "--out", join(folder, "out")];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 100_000 });
  rmSync(folder, { recursive: true });
  return { status, stderr };
}

test("2,000 buildings in a cell are within the limits", () => {
  expect(exportWith({ cell: { buildings: buildings(2000) } })).toEqual({ status: 0, stderr: "" });
});

test.each([
  ["file size", { spoil: (file) => truncateSync(file, 2 ** 30) }, "32 MB"],
  ["nesting", { spoil: (file) => writeFileSync(file, "[".repeat(1e6)) }, "64 deep"],
  ["buildings", { cell: { buildings: buildings(20_001) } }, "limit is 20000"],
  [
    "fixings of a cell",
    { cell: { buildings: buildings(2000) }, part: { fixings: many(9, (i) => row(0.01, `r${i}`)) } },
    "500000 fixings",
  ],
  [
    "parts of a cell",
    { cell: { buildings: buildings(2000) }, part: { fixings: [], repeat: [repeat(70), repeat(70)] } },
    "1000000 parts",
  ],
  ["a row", { part: { fixings: [row(1e-9)] } }, "1000 fixings"],
  ["repeats", { part: { repeat: many(3, () => repeat("999 + 1")) } }, "copies a repeat"],
  ["steps", { cell: { wires: [wire({ steps: 1e9 })] } }, "at most 2048"],
  ["strands", { cell: { wires: [wire({ subSplines: 1e6 })] } }, "at most 64"],
  ["triangles of wires", { cell: { wires: [wire({ steps: 2048, subSplines: 64, sides: 64 })] } }, "4000000 triangles"],
  [
    "triangles of cables",
    { cell: { buildings: buildings(2000) }, part: { fixings: [row(0.5)] }, style: { sides: 64, taper: 0.5 } },
    "triangles a state",
  ],
  [
    "automatic poles",
    {
      cell: {
        streets: [
          {
            id: "s",
            points: [
              [0, 0],
              [9e6, 0],
            ],
            width: 5,
          },
        ],
      },
      style: { poleEvery: 0.01 },
    },
    "20000 automatic poles",
  ],
])("too much: %s", (_, project, limit) => {
  expect(exportWith(project)).toEqual({ status: 1, stderr: expect.stringContaining(limit) });
});
