import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readFolder } from "../node/readFolder.ts";
import { readProject } from "../shared/format/readProject.ts";
import { solidsOverlap } from "../shared/geometry/solid.ts";
import { BUILT_IN_POLE, BUILT_IN_STYLES } from "../shared/layout/builtIn.ts";
import { resolveRecipe } from "../shared/layout/resolveRecipe.ts";
import { roundPoint } from "../shared/geometry/vector.ts";
import { checkProject } from "../shared/problems/checkProject.ts";
import { recipeRule } from "../shared/problems/rules/recipes.ts";
import { buildCell } from "../shared/pipeline/builtCell.ts";

const SAMPLES = join(import.meta.dirname, "samples");

const samples = await Promise.all(
  readdirSync(SAMPLES).map(async (id) => readProject((await readFolder(join(SAMPLES, id))).files)),
);

const valuesOf = ({ min, max, step }) => Array.from({ length: (max - min) / step + 1 }, (_, i) => min + i * step);

describe.each(BUILT_IN_STYLES.map(({ id }) => id))("the %s kit", (style) => {
  const loaded = samples.find(
    ({ project }) => project.cells[0].style === style && project.recipes.every(({ id }) => id.startsWith(`${style}-`)),
  );
  const { project } = loaded;
  const buildings = project.recipes.filter(({ kind }) => kind === "building");

  test("has three buildings and a pole, and no problem", () => {
    expect(buildings.length).toBeGreaterThanOrEqual(3);
    expect(project.recipes.find(({ id }) => id === `${style}-pole`).kind).toBe("pole");
    expect(checkProject(loaded)).toEqual([]);
  });

  test("has a pole with the built-in pole's fixings, so that styles compare the same wiring", () => {
    const fixingsOf = (recipe) => resolveRecipe(recipe).fixings.map(({ id, kind, at }) => [id, kind, roundPoint(at)]);
    expect(fixingsOf(project.recipes.find(({ kind }) => kind === "pole"))).toEqual(fixingsOf(BUILT_IN_POLE));
  });

  test("has a street where every building stands clear and is strung", () => {
    const { layout, stringing } = buildCell(project, project.cells[0]);
    const strung = new Set(stringing.cables.flatMap(({ from, to }) => [from.owner.id, to.owner.id]));
    expect(layout.buildings.map(({ id }) => id).filter((id) => !strung.has(id))).toEqual([]);
    expect(new Set(stringing.cables.map(({ kind }) => kind))).toEqual(new Set(["span", "drop", "line"]));
expect(layout.boxes.items.length).toBeGreaterThan(0);
    const clashes = layout.boxes.items.filter((box) =>
      layout.boxes.near(box).some((other) => other.owner !== box.owner && solidsOverlap(box, other, 0)),
    );
    expect(clashes.map(({ id }) => id)).toEqual([]);
  });

  test("has buildings that work at every width and number of floors", () => {
    for (const recipe of buildings) {
      const [widths, floors] = ["width", "floors"].map((name) => recipe.parameters.find(({ id }) => id === name));
      const variants = valuesOf(widths).flatMap((width) =>
        valuesOf(floors).map((count) => ({
          ...recipe,
          parameters: [
            { ...widths, value: width },
            { ...floors, value: count },
          ],
        })),
      );
      expect(variants.length).toBeGreaterThan(20);
      expect(recipeRule({ ...project, recipes: variants })).toEqual([]);
    }
  });
});

test("Market Cross shows every way of dressing a cell, and has no problem", () => {
  const loaded = samples.find(({ project }) => project.name === "Market Cross");
  expect(checkProject(loaded).map(({ message }) => message)).toEqual([]);
  const built = buildCell(loaded.project, loaded.project.cells[0]);
  expect(new Set(built.stringing.cables.map(({ kind }) => kind))).toEqual(new Set(["span", "drop", "line", "run", "stay"]));
  expect(new Set(built.runs.flatMap(({ stretches }) => stretches.map(({ kind }) => kind))).size).toBe(3);
  expect(built.otherStyles().map(({ id }) => id)).toEqual(["cyberpunk", "fantasy", "washing"]);
});
