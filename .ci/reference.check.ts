// Judges the command line's exports with the reference checker, which shares no code with the product.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { builtOf, cableIds } from "../shared/testing/build.ts";
import { randomTown } from "../shared/testing/randomTown.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { writeProject } from "../shared/testing/writeProject.ts";

const TOOLS = resolve("../shared/tools");
const scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
afterAll(() => rmSync(scratch, { recursive: true }));

function judge(folder) {
  node("out/cli/spanwright.js", "export", folder, "--out", `${folder}-out`, "--points");
  return node(join(TOOLS, "check-export.mjs"), folder, `${folder}-out`);
}

test("the reference street has no fault, and is the street that the golden file pins", () => {
  node(join(TOOLS, "make-town.mjs"), join(scratch, "street"));
  expect(judge(join(scratch, "street"))).toContain(" 0 kinds of fault");
  const { cables } = JSON.parse(readFileSync(join(scratch, "street-out/town.cell.json"), "utf8"));
  expect(cables.map(({ id }) => id)).toEqual(cableIds(builtOf(referenceStreet())));
});

test("towns of turned, raised and overlapping buildings have no fault", () => {
  const towns = [...Array(120).keys()].map((seed) => {
    const { styles, recipes, cells } = randomTown(seed, { extent: [25, 45, 70][seed % 3] });
    const own = (id) => `${id}-${seed}`;
    const buildings = cells[0].buildings.map((building) => ({ ...building, recipe: own(building.recipe) }));
    return {
      styles: styles.map((style) => ({ ...style, id: own(style.id) })),
      recipes: recipes.map((recipe) => ({ ...recipe, id: own(recipe.id) })),
      cells: [{ ...cells[0], id: own("town"), style: own(cells[0].style), buildings }],
    };
  });
  const [styles, recipes, cells] = ["styles", "recipes", "cells"].map((key) => towns.flatMap((town) => town[key]));
  writeProject(join(scratch, "towns"), { name: "Towns", styles, recipes, cells });
  expect(judge(join(scratch, "towns"))).toContain(" 0 kinds of fault");
});
