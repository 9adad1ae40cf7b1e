import { describe, expect, test } from "vitest";
import { overrideParameter, swapRecipe } from "../edits/buildings.ts";
import { renameParameter } from "../edits/parameters.ts";
import { cellJson } from "../export/cellJson.ts";
import { checkProject } from "../problems/checkProject.ts";
import { quickFix } from "../problems/quickFix.ts";
import { builtOf } from "../testing/build.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { formatProblem } from "./problem.ts";
import { readProject } from "./readProject.ts";
import { planSave, printProject } from "./writeProject.ts";

const widthOf = (project) => builtOf(project).layout.boxes.items.find(({ id }) => id === "inn/walls").size[0];
const reopened = (loaded, project) => readProject([...planSave(loaded, project).saved.sources.values()]);
const rewritten = (project, from, to) =>
  readProject(printProject(project).map(({ path, text }) => ({ path, text: text.replaceAll(from, to) })));

describe.each(["__proto__", "constructor", "toString"])("the name %s, which every object inherits", (name) => {
  const start = readProject(printProject(renameParameter("house", "width", name)(joinedPair())));
  const overridden = (value) => overrideParameter("town", "inn", name, value);

  test("is a parameter like any other", () => {
    expect(widthOf(start.project)).toBe(8);
    const wide = reopened(start, overridden(12)(start.project));
    expect([widthOf(wide.project), wide.problems]).toEqual([12, []]);
    expect(widthOf(structuredClone(wide.project))).toBe(12);
    expect(widthOf(swapRecipe("town", "inn", wide.project.recipes[0])(wide.project))).toBe(12);
    expect(widthOf(reopened(wide, renameParameter("house", name, "span")(wide.project)).project)).toBe(12);
    expect(widthOf(reopened(wide, overridden(undefined)(wide.project)).project)).toBe(8);
  });

  test("is checked, and fixed", () => {
    const far = reopened(start, overridden(99)(start.project));
    const { finding } = checkProject(far).find((problem) => problem.finding.rule === "parameterRange");
    expect(widthOf(quickFix(finding, far.project).edit(far.project))).toBe(16);
    expect(rewritten(far.project, ": 99", ': "wide"').problems.map(formatProblem)).toEqual([
      expect.stringContaining(`parameters.${name}: expected a number, but found "wide"`),
    ]);
  });

  test("is an id like any other", () => {
    const loaded = rewritten(joinedPair(), /\b(town|house|inn|walls|eave|bell|pin)\b/g, name);
    expect(checkProject(loaded)).toHaveLength(checkProject(start).length);
    const { cables, wires } = JSON.parse(cellJson(builtOf(loaded.project)));
    expect(cables.flatMap(({ pinned, from, to }) => (pinned ? [from, to] : []))).toContain(`${name}/${name}/${name}`);
    expect(wires).toMatchObject([{ id: name }]);
  });
});
