import { describe, expect, test } from "vitest";
import { clipOf, withNewIds } from "../edits/clip.ts";
import { removeGroup } from "../edits/remove.ts";
import { cellJson } from "../export/cellJson.ts";
import { STATES } from "../format/cell.ts";
import { subdivided, trimmed } from "../geometry/polyline.ts";
import { distance } from "../geometry/vector.ts";
import { packCables, unpackCables } from "../live/cableTables.ts";
import { liveCablesOf } from "../live/liveCables.ts";
import { swayingLines } from "../mesh/ties.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import { builtOf, cableIds } from "../testing/build.ts";
import { EAVES, findingsOf, oneRun, shapesOfRun, twoHouses } from "../testing/dressing.ts";
import { findById } from "../util/ids.ts";

const gapTo = (point, pieces) =>
  Math.min(...pieces.flatMap(({ points }) => subdivided(points, 0.005).map((p) => distance(p, point))));

describe("a tie", () => {
  const tiedTo = (cable, cell) => oneRun([[2.5, 5, -6], { cable, along: 0.4 }], {}, cell);

  test("stays on its cable in every state, whatever becomes of that", () => {
    const forms = new Set();
    for (let seed = 0; seed < 16; seed++) {
      const built = builtOf(tiedTo("neon", { seed, cables: [EAVES] }));
      for (const state of STATES) {
        const host = built.shapes(state).find(({ cable }) => cable.choice);
        const [{ curve, pieces }] = shapesOfRun(built, "feed", state);
        forms.add(host.form);
        expect(gapTo(curve.b, host.pieces)).toBeLessThan(0.02);
        expect(gapTo(curve.b, pieces)).toBeLessThan(0.001);
        for (const { points } of pieces) expect(built.layout.obstacles.hit(trimmed(points, 0.02))).toBeUndefined();
      }
    }
    expect(forms.size).toBe(3);
  });

  test("sways as its cable does there, even between two cables", () => {
    const cables = [EAVES, { id: "feeder", from: "bakery/walls/meter", to: "inn/walls/meter" }];
    const built = builtOf(
      oneRun(
        [
          { cable: "neon", along: 0.5 },
          { cable: "feeder", along: 0.2 },
        ],
        {},
        { cables },
      ),
    );
    const [shape] = shapesOfRun(built, "feed");
    const [head, rest] = swayingLines(shape, shape.pieces[0], built.style);
    const phases = cables.map(({ id }) => phaseOf(built.stringing.cables.find(({ choice }) => choice?.id === id)));
    expect([head.phase, rest.phase]).toEqual(phases);
    expect([head.spine[0].sway, head.spine.at(-1).sway, rest.spine.at(-1).sway]).toEqual([
      expect.closeTo(1, 1),
      0,
      expect.closeTo(0.64, 1),
    ]);
  });

  test("to an automatic cable keeps it at any mess", () => {
    const [{ id }] = builtOf(twoHouses({ mess: 1 })).stringing.cables;
    const { cables } = JSON.parse(cellJson(builtOf(tiedTo(id, { mess: 0 }))));
    expect(cables.map((cable) => [cable.id === id, cable.pinned]).sort()).toEqual([
      [false, undefined],
      [true, true],
    ]);
  });

  test("to nothing, or in a circle, is an error", () => {
    expect(findingsOf(tiedTo("noen", { cables: [EAVES] }))).toMatchObject([
      { severity: "error", message: expect.stringContaining('"neon"') },
    ]);
    expect(findingsOf(tiedTo("feed"))).toMatchObject([{ rule: "looseRun" }]);
  });

  test("is copied with its cable, and lets go of one that is left behind or deleted", () => {
    const whole = tiedTo("neon", { cables: [EAVES] });
    const [[cell], { layout }] = [whole.cells, builtOf(whole)];
    const copy = withNewIds(clipOf(cell, whole.recipes, { buildings: ["bakery", "inn"], runs: ["feed"] }, layout));
    expect(copy.runs[0].points[1].cable).toBe(copy.cables[0].id);
    const loose = [0, expect.closeTo(6.66, 1), expect.closeTo(-1.17, 2)];
    expect(clipOf(cell, whole.recipes, { runs: ["feed"] }, layout).runs[0].points[1]).toEqual(loose);
    expect(removeGroup("town", { buildings: ["inn"] })(whole).cells[0].runs[0].points[1]).toEqual(loose);
  });
});

test("a live cell keeps a run's pieces, its style and the sway of its tie", () => {
  const runs = [
    { id: "feed", points: [[0, 2, -6], [2, 5, -6], { cable: "neon", along: 0.5 }], stretches: ["hug"], style: "house" },
  ];
  const built = builtOf(twoHouses({ cables: [EAVES], runs }));
  const live = liveCablesOf(built);
  const { cables } = unpackCables(packCables(live, built.layout.obstacles), cableIds(built), live.styles, live.origin);
  const [hug, hang] = built.runs[0].stretches.map((stretch) => findById(cables, stretch.cables[0].id));
  const host = cables.find(({ style }) => style === 0);
  expect([hug.shapeIn("fallen").pieces[0].role, live.styles[hug.style].id]).toEqual(["hug", "house"]);
  expect([hang.look >>> 16, hang.shapeIn("taut").ties]).toEqual([host.look >>> 16, [0, expect.closeTo(1, 1)]]);
});
