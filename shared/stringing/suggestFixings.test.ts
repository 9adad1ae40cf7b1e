import fc from "fast-check";
import { expect, test } from "vitest";
import { addSuggestions } from "../edits/fixingEntries.ts";
import { recipeSchema } from "../format/recipe.ts";
import { buriedIn } from "../layout/partSolids.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import { builtOf, cableIds, project, recipe } from "../testing/build.ts";
import { suggestFixings } from "./suggestFixings.ts";

const furnished = (bare) => addSuggestions(bare.id, suggestFixings(bare))(project([bare], {})).recipes[0];

test("suggestions are valid, never buried, and never made twice", () => {
  const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((value) => value / 10);
  const part = fc.record({
    shape: fc.constantFrom("box", "box", "gable", "hip", "cylinder"),
    at: fc.tuple(tenths(-5, 5), tenths(0, 6), tenths(-5, 5)),
    size: fc.tuple(tenths(0.2, 12), tenths(0.2, 12), tenths(0.2, 12)),
  });
  fc.assert(
    fc.property(
      fc.array(part, { minLength: 1, maxLength: 5 }),
      fc.constantFrom("building", "pole", "prop"),
      (parts, kind) => {
        const done = furnished(
          recipe(
            "r",
            parts.map((each, i) => ({ id: `p${i}`, ...each })),
            kind,
          ),
        );
        const resolved = resolveRecipe(recipeSchema.parse(done));
        expect(resolved.faults).toEqual([]);
        expect(resolved.fixings.length).toBeGreaterThan(0);
        expect(resolved.fixings.filter((fixing) => buriedIn(resolved, fixing))).toEqual([]);
        expect(suggestFixings(done)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("two bare houses with wide eaves get cables once they have suggestions", () => {
  const house = furnished(
    recipe("house", [
      { id: "walls", at: [0, 0, 0], size: [6, 7, 8] },
      { id: "roof", shape: "gable", at: [0, 7, 0], size: [7, 3, 9] },
    ]),
  );
  const buildings = [0, 18].map((z) => ({ id: `at${z}`, recipe: "house", at: [0, 0, z] }));
  expect(new Set(resolveRecipe(house).fixings.map(({ kind }) => kind))).toEqual(new Set(["wallTop", "service"]));
  expect(cableIds(builtOf(project([house], { buildings }))).length).toBeGreaterThan(2);
});

test("a pole gets insulators along its arm", () => {
  const parts = [
    { id: "shaft", at: [0, 0, 0], size: [0.3, 9, 0.3] },
    { id: "arm", at: [0, 9, 0], size: [1.8, 0.1, 0.1] },
  ];
  const { fixings } = resolveRecipe(furnished(recipe("pole", parts, "pole")));
  expect(fixings.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    "arm/top insulator",
    "arm/top#1 insulator",
    "arm/top#2 insulator",
  ]);
});
