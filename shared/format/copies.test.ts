import { expect, test } from "vitest";
import { facingWalls } from "../testing/build.ts";
import { readProject } from "./readProject.ts";
import { printProject } from "./writeProject.ts";

const { text } = printProject(facingWalls(12, 10)).find(({ path }) => path === "cells/town.json");
const cell = (name, content = text) => ({ path: `cells/${name}.json`, text: content });

test.each([
  ["town", "town - Copy"],
  ["town", "town copy"],
  ["town", "town (1)"],
  ["town", "Copy of town"],
  ["Town", "a"],
  ["market", "market - Copy"],
])("%s.json stays the cell beside %s.json", (original, copy) => {
  const { sources, problems, broken } = readProject([cell(copy), cell(original)]);
  expect([sources.get("cell/town").path, broken]).toEqual([cell(original).path, [cell(copy).path]]);
  expect(problems).toMatchObject([{ file: cell(copy).path, isCopy: true }]);
});

test("a copy does not take over while the original has conflict markers", () => {
  const { project, problems } = readProject([cell("town", `<<<<<<< HEAD\n${text}`), cell("town - Copy")]);
  expect(project.cells).toEqual([]);
  expect(problems).toContainEqual(expect.objectContaining({ file: "cells/town - Copy.json", isCopy: true }));
});
