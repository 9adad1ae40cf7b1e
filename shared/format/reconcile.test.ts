import { expect, test } from "vitest";
import { changeCell } from "../edits/project.ts";
import { facingWalls } from "../testing/build.ts";
import { readProject } from "./readProject.ts";
import { reconcile } from "./reconcile.ts";
import { printProject } from "./writeProject.ts";

const one = facingWalls(10, 10);
const saved = readProject(printProject({ ...one, cells: ["a", "b"].map((id) => ({ ...one.cells[0], id })) }));
const onDisk = (project) => readProject(printProject(project));
const seeded = (id, seed, project = saved.project) => changeCell(id, { seed })(project);
const seedsOf = ({ cells }) => cells.map(({ seed }) => seed);

test("with no edits, the disk's changes come in and the project counts as saved", () => {
  const result = reconcile(saved, saved.project, onDisk(seeded("a", 5)));
  expect([seedsOf(result.keepingMine), result.clashes]).toEqual([[5, 1], []]);
  expect(result.keepingMine).toBe(result.saved.project);
  expect(result.keepingMine.cells[1]).toBe(saved.project.cells[1]);
  expect(result.keepingMine.recipes).toBe(saved.project.recipes);
});

test("changes to different files merge", () => {
  const result = reconcile(saved, seeded("b", 7), onDisk(seeded("a", 5)));
  expect([seedsOf(result.keepingMine), seedsOf(result.saved.project), result.clashes]).toEqual([[5, 7], [5, 1], []]);
});

test("changes to one file clash, unless they are the same", () => {
  const result = reconcile(saved, seeded("a", 7, seeded("b", 2)), onDisk(seeded("a", 5)));
  expect([seedsOf(result.keepingMine), seedsOf(result.takingTheirs), result.clashes]).toEqual([
    [7, 2],
    [5, 2],
    ["cell/a"],
  ]);
  const edited = seeded("a", 5);
  expect(reconcile(saved, edited, onDisk(edited)).saved.project).toBe(edited);
});

test("a file that was deleted clashes with an edit to it", () => {
  const disk = onDisk({ ...saved.project, cells: saved.project.cells.slice(1) });
  expect(seedsOf(reconcile(saved, saved.project, disk).keepingMine)).toEqual([1]);
  expect(reconcile(saved, seeded("a", 7), disk).clashes).toEqual(["cell/a"]);
});

test("a file that becomes unreadable keeps its last good content", () => {
  const files = [...saved.sources.values()].map((file) =>
    file.path === "cells/a.json" ? { ...file, text: "{" } : file,
  );
  const result = reconcile(saved, saved.project, readProject(files));
  expect(result.keepingMine).toBe(saved.project);
  expect(result.saved.broken).toEqual(["cells/a.json"]);
});
