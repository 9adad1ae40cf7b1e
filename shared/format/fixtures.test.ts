import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readProject } from "./readProject.ts";
import { NEWEST_VERSION } from "./versions.ts";

test.each(Array.from({ length: NEWEST_VERSION }, (_, i) => i + 1))("version %i has a fixture that opens", (version) => {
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
