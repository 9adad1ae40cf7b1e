import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "./fields.ts";
import { migrate } from "./migrations.ts";
import { readProject } from "./readProject.ts";

test("a file goes through each later migration, in order", () => {
  const steps = ["two", "three"].map((name) => (value) => ({ ...value, through: [...value.through, name] }));
  const from = (version) => migrate({ version, through: [] }, "cells/a.json", steps);
  expect([1, 2, 3, 4].map(from)).toEqual([
    { version: 3, through: ["two", "three"] },
    { version: 3, through: ["three"] },
    { version: 3, through: [] },
    { version: 4, through: [] },
  ]);
});

test.each(Array.from({ length: FORMAT_VERSION }, (_, i) => i + 1))("format %i has a fixture that opens", (version) => {
  const folder = new URL(`fixtures/version-${version}/`, import.meta.url);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".json"));
  const files = paths.map((path) => ({
    path: path.replaceAll("\\", "/"),
    text: readFileSync(new URL(path, folder), "utf8"),
  }));
  expect(readProject(files)).toMatchObject({ problems: [], broken: [], sources: { size: files.length } });

  // Whole: every key that the files hold is still understood.
  const { project, sources } = readProject(files);
  const stored = (key) => {
    const { version: _, ...value } = JSON.parse(sources.get(key).text);
    return value;
  };
  expect(project).toMatchObject({
    ...stored("manifest"),
    ...stored("wiring"),
    recipes: project.recipes.map(({ id }) => stored(`recipe/${id}`)),
    cells: project.cells.map(({ id }) => stored(`cell/${id}`)),
  });
});
