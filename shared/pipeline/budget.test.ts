import { expect, test } from "vitest";
import { resetLimits, setLimits } from "../edits/budget.ts";
import { STATES } from "../format/cell.ts";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { countCosts, DEFAULT_BUDGET, limitOf } from "./budget.ts";
import { buildCell } from "./builtCell.ts";

const project = referenceStreet();

test("the reference street at full mess fits the default budget, and only live ends cost lights", () => {
  const built = buildCell(project, { ...project.cells[0], mess: 1 });
  const costs = STATES.map((state) => countCosts(built, state));
  expect(costs.map(({ lights }) => lights)).toEqual([0, 0, 2, 2]);
  for (const [cost, used] of costs.flatMap(Object.entries))
    expect(used, cost).toBeLessThanOrEqual(DEFAULT_BUDGET[cost]);
});

test("limits that are set survive saving, and the others keep their defaults", () => {
  const edited = setLimits({ lights: 0 })(setLimits({ cables: 40 })(project));
  const reopened = readProject(printProject(edited)).project;
  const limits = ["cables", "lights", "fixings"].map((cost) => limitOf(reopened, cost));
  expect(limits).toEqual([40, 0, DEFAULT_BUDGET.fixings]);
  expect(resetLimits(edited)).toEqual(project);
});
