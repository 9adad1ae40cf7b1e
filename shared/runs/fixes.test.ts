import { expect, test } from "vitest";
import { clipOf, parseClip, pasteClip, printClip, withNewIds } from "../edits/clip.ts";
import { quickFix } from "../problems/quickFix.ts";
import { builtOf, project, recipe } from "../testing/build.ts";
import { findingsOf, fixed, twoHouses } from "../testing/dressing.ts";

const ROUTES = { runs: {}, wires: { gravity: 0 } };

test.each(Object.keys(ROUTES))(
  "one of the %s that goes from mid-air through a house gets a point to clear it",
  (list) => {
    const whole = twoHouses({
      [list]: [
        {
          id: "feed",
          points: [
            [-8, 6, -10],
            [8, 6, -10],
          ],
          ...ROUTES[list],
        },
      ],
    });
    expect(fixed(whole).cells[0][list][0].points).toHaveLength(3);
    expect(findingsOf(fixed(whole))).toEqual([]);
  },
);

test.each(Object.keys(ROUTES))("one of the %s that ends deep in the ground is lifted out", (list) => {
  const whole = twoHouses({
    [list]: [
      {
        id: "feed",
        points: [
          [0, 4, -4],
          [0, -2, 2],
        ],
        ...ROUTES[list],
      },
    ],
  });
  expect(fixed(whole).cells[0][list][0].points[1]).toEqual([0, 0.12, 2]);
  expect(findingsOf(fixed(whole))).toEqual([]);
});

const GRID = {
  id: "grid",
  points: [
    [-10, -10],
    [10, -10],
  ],
};

test("the conductors of a line that goes through a house can be banned", () => {
  let whole = twoHouses({ poleLines: [GRID] });
  whole.cells[0].buildings[0].at = [0, 4, -10];
  for (let left = 3; left > 0; left--) whole = quickFix(findingsOf(whole)[0], whole).edit(whole);
  expect([findingsOf(whole), builtOf(whole).stringing.count]).toEqual([[], 0]);
});

test("a line of poles with no fixings goes back to the usual pole", () => {
  const stump = recipe("stump", [{ id: "shaft", at: [0, 0, 0], size: [0.3, 8, 0.3] }], "pole");
  const whole = project([stump], { poleLines: [{ ...GRID, recipe: "stump" }] });
  expect([findingsOf(fixed(whole)), builtOf(fixed(whole)).stringing.count]).toEqual([[], 3]);
});

test("a pole line is pasted into another project with its recipe and its changed poles", () => {
  const fixings = [{ id: "cup", kind: "insulator", at: [0.5, 1, 0.5], offset: [0, 0.15, 0] }];
  const mast = recipe("mast", [{ id: "shaft", at: [0, 0, 0], size: [0.3, 8, 0.3], fixings }], "pole");
  const poles = [{ id: "nudged", pole: "@grid-1", shift: [2, 0] }];
  const whole = project([mast], { poleLines: [{ ...GRID, recipe: "mast" }], poles });
  const text = printClip(clipOf(whole.cells[0], whole.recipes, { poleLines: ["grid"] }, builtOf(whole).layout));
  const pasted = pasteClip("town", withNewIds(parseClip(text)))(project([], {}));
  const standing = builtOf(pasted).layout.buildings.map(({ source }) => [source.recipe, source.at[0]]);
  expect([standing, findingsOf(pasted)]).toEqual([
    [
      ["mast", -10],
      ["mast", 12],
    ],
    [],
  ]);
});
