import { expect, test } from "vitest";
import { banCable, releaseCable } from "../edits/cables.ts";
import { changeRules, changeThing, choosePole } from "../edits/dressing.ts";
import { moveLinePoint } from "../edits/poleLines.ts";
import { changeCell } from "../edits/project.ts";
import { moveRoutePoint, setStretchKind } from "../edits/routes.ts";
import { cellJson } from "../export/cellJson.ts";
import { STRETCH_KINDS } from "../format/dressing.ts";
import { roll } from "../geometry/hash.ts";
import { cellBuilder } from "../pipeline/builtCell.ts";
import { builtOf } from "../testing/build.ts";
import { EAVES, findingsOf, twoHouses } from "../testing/dressing.ts";

const among = (list, share) => list[Math.floor(share * list.length)];

const EDITS = [
  (r) => changeThing("town", "buildings", "inn", { at: [6 * r, 0, 10 + 2 * r] }),
  (r) =>
    changeThing("town", "cables", "neon", {
      style: among([undefined, "meat"], r),
      fate: among(["break", "hold", undefined], r),
    }),
  (r) => changeThing("town", "zones", "fair", { style: among(["fantasy", "house", undefined], r) }),
  (r) => changeThing("town", "poleLines", "grid", { lean: 5 * r, every: 10 + 15 * r }),
  (r) => moveLinePoint("town", "grid", 1, [20, 4 * r]),
  (r) => choosePole("town", "@grid-1", { shift: [3 * r, r], removed: r < 0.2 }),
  (r) => moveRoutePoint("town", "runs", "feed", 1, [2 * r, 1 + 3 * r, -5.95]),
  (r) => setStretchKind("town", "runs", "feed", 0, among(STRETCH_KINDS, r)),
  (r) => changeRules("town", { longest: 8 + 30 * r }),
  (r) => changeCell("town", { seed: Math.floor(9 * r) }),
];

test("after any run of edits, a dressed cell is as if it were built afresh", () => {
  let whole = twoHouses({
    mess: 1,
    cables: [EAVES],
    zones: [
      {
        id: "fair",
        points: [
          [-9, -9],
          [9, -9],
          [0, 9],
        ],
        style: "fantasy",
      },
    ],
    poleLines: [
      {
        id: "grid",
        points: [
          [-20, 0],
          [20, 0],
        ],
        every: 15,
        stays: true,
        drops: true,
      },
    ],
    runs: [
      { id: "feed", points: [[-2, 6, -5.95], [1, 2, -5.95], { cable: "neon", along: 0.6 }], stretches: ["hug"] },
      { id: "spur", points: [{ cable: "feed", along: 0.8 }, [8, 0.05, 0]] },
    ],
  });
  const build = cellBuilder();
  for (let step = 0; step < 40; step++) {
    whole = among(EDITS, roll(step, 0))(roll(step, 1))(whole);
    const [kept, fresh] = [build(whole, whole.cells[0]), builtOf(whole)];
    expect(cellJson(kept, { points: true }), `step ${step}`).toBe(cellJson(fresh, { points: true }));
    const sizes = (built) =>
      built.tiles("broken").map(({ mesh, style }) => [style, mesh.positions.reduce((sum, x) => sum + x, 0)]);
    expect(sizes(kept), `step ${step}`).toEqual(sizes(fresh));
  }
});

test.each([banCable, releaseCable])("a run stays where it hung when the cable that it is tied to goes (%#)", (drop) => {
  const tied = twoHouses({
    cables: [EAVES],
    runs: [{ id: "feed", points: [[-8, 6, 0], { cable: "neon", along: 0.5 }] }],
  });
  const after = drop("town", [EAVES.from, EAVES.to])(tied);
  expect(after.cells[0].runs[0].points[1]).toEqual([expect.closeTo(0), expect.closeTo(6.5, 0), expect.closeTo(0)]);
  expect(findingsOf(after)).toEqual([]);
});
