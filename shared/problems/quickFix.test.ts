import { expect, test } from "vitest";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { facingWalls, recipe } from "../testing/build.ts";
import { checkProject } from "./checkProject.ts";
import { quickFix } from "./quickFix.ts";

const findingsOf = (project) => checkProject(readProject(printProject(project))).map(({ finding }) => finding);
const ends = { from: "a/wall/hook", to: "b/wall/hook" };
const shed = {
  ...recipe("shed", [{ id: "box", at: [0, 0, 0], size: ["width", 2, 2] }]),
  parameters: [{ id: "width", value: 2, max: 5 }],
};

function withShed(building, style = {}) {
  const project = facingWalls(10, 10);
  project.recipes.push(shed);
  project.cells[0].buildings.push({ id: "c", recipe: "shed", at: [0, 0, 40], yaw: 0, ...building });
  Object.assign(project.styles[0], style);
  return project;
}

const buried = recipe("buried", [
  { id: "box", at: [50, 0, 0], size: [2, 2, 2], fixings: [{ id: "f", kind: "service", at: [0.5, 0.5, 0.5] }] },
]);

test.each([
  ["missingStyle", "Use plain", facingWalls(10, 10, { style: "plane" })],
  ["missingRecipe", "Use shed", withShed({ recipe: "shde" })],
  ["missingRecipe", "Delete the building", withShed({ recipe: "cathedral" })],
  ["missingPole", "Use the built-in pole", withShed({}, { pole: "gone" })],
  [
    "ownFixing",
    "Delete the fixing",
    withShed({ fixings: [{ id: "f", part: "gone", kind: "service", at: [0, 0, 0] }] }),
  ],
  ["buriedFixing", "Delete the fixing", facingWalls(10, 10, {}, [buried])],
  ["parameterValue", "Use the recipe’s values", withShed({ parameters: { width: -1 } })],
  ["parameterRange", "Set it to 5", withShed({ parameters: { width: 9 } })],
  ["unknownParameter", "Remove the value", withShed({ parameters: { wdth: 3 } })],
  ["unknownOff", "Remove the entry", withShed({ off: ["box/gone"] })],
  ["holder", "Detach it", withShed({ on: "gone" })],
  ["holder", "Detach it", withShed({ on: "c" })],
  [
    "looseWire",
    "Delete the wire",
    facingWalls(10, 10, { wires: [{ id: "w", points: [[0, 1, 0], { fixing: "gone/b/c" }] }] }),
  ],
  [
    "coincidentWire",
    "Remove the point",
    facingWalls(10, 10, {
      wires: [
        {
          id: "w",
          points: [
            [0, 1, 0],
            [2, 1, 0],
            [2, 1, 0],
          ],
        },
      ],
    }),
  ],
  ["orphanChoice", "Remove the choice", facingWalls(10, 10, { cables: [{ id: "p", ...ends, to: "a/b/c" }] })],
  [
    "repeatedChoice",
    "Remove the choice",
    facingWalls(10, 10, {
      cables: [
        { id: "p", ...ends },
        { id: "q", ...ends },
      ],
    }),
  ],
  ["failingPin", "Unpin it", facingWalls(40, 10, { cables: [{ id: "p", ...ends }] })],
])("%s: “%s” puts it right", (rule, label, project) => {
  const findings = findingsOf(project);
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
  const fix = quickFix(findings[0], project);
  expect(fix.label).toBe(label);
  expect(findingsOf(fix.edit(project))).toEqual([]);
});
