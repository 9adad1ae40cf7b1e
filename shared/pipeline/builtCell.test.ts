import fc from "fast-check";
import { expect, test } from "vitest";
import { triangleCount } from "../mesh/meshBuilder.ts";
import { randomTown } from "../testing/randomTown.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { bytesOfTiles, editedTown, summaryOf, townEdits } from "../testing/townEdits.ts";
import { finish } from "../util/steps.ts";
import { buildCell, cellBuilder, steppedCellBuilder } from "./builtCell.ts";
import { lightsOf } from "./drawing.ts";

const spreadTown = (seed) => randomTown(seed, { extent: 160, buildings: 90, roofs: true });

test("after any run of edits, the cables are those of stringing afresh", () => {
  fc.assert(
    fc.property(fc.nat(), townEdits(6), (seed, edits) => {
      const town = spreadTown(seed);
      const build = cellBuilder();
      let [cell] = town.cells;
      const { cables } = build(town, cell).stringing;
      for (const [step, edit] of edits.entries()) {
        cell = editedTown(cell, edit, step, cables);
        expect(summaryOf(build(town, cell))).toBe(summaryOf(buildCell(town, cell)));
      }
    }),
    { seed: 9, numRuns: 30 },
  );
});

test("stringing that is dropped half done, any number of times, leaves no trace", () => {
  const stops = fc.array(fc.nat(60), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.nat(), townEdits(6), stops, fc.boolean(), (seed, edits, stepsTaken, startsStrung) => {
      const town = spreadTown(seed);
      const build = steppedCellBuilder();
      let [cell] = town.cells;
      if (startsStrung) finish(build(town, cell));
      for (const [step, edit] of edits.entries()) {
        const dropped = build(town, cell);
        for (let i = 0; i < stepsTaken[step]; i++) dropped.next();
        cell = editedTown(cell, edit, step);
      }
      expect(summaryOf(finish(build(town, cell)))).toBe(summaryOf(buildCell(town, cell)));
    }),
    { seed: 11, numRuns: 30 },
  );
});

test("a building that is dragged through a town leaves the cables and the poles of stringing afresh", () => {
  const town = spreadTown(4);
  town.styles[0].poleEvery = 12;
  const build = cellBuilder();
  let [cell] = town.cells;
  // More than an index takes as amendments before it is built anew.
  for (let step = 0; step < 40; step++) {
    cell = editedTown(cell, ["move", step * 7, 6, -4], step);
    build(town, cell);
  }
  const [followed, fresh] = [build(town, cell), buildCell(town, cell)];
  expect(followed.layout.buildings.map(({ id }) => id)).toEqual(fresh.layout.buildings.map(({ id }) => id));
  expect(summaryOf(followed)).toBe(summaryOf(fresh));
});

const town = referenceStreet(6);

test("a large cell's tiles and lights, with pinned and zoned cables in them, are those of meshing afresh", () => {
  const { cables } = buildCell(town, town.cells[0]).stringing;
  const start = editedTown(editedTown(town.cells[0], ["pin", 0, 0, 0], -1, cables), ["zone", 0, 0, -20], -1);
  fc.assert(
    fc.property(townEdits(4), (edits) => {
      const build = cellBuilder();
      let cell = start;
      for (const [step, edit] of edits.entries()) {
        build(town, cell).tiles("fallen");
        cell = editedTown(cell, edit, step, cables);
      }
      const [tiles, fresh] = [build(town, cell).tiles("fallen"), buildCell(town, cell)];
      expect(bytesOfTiles(tiles).equals(bytesOfTiles(fresh.tiles("fallen")))).toBe(true);
      const lights = fresh.liveEnds("fallen").filter(({ light }) => light);
      expect(lights.length).toBeGreaterThan(0);
      expect(new Set(lightsOf(tiles))).toEqual(new Set(lights));
    }),
    { seed: 10, numRuns: 5, endOnFailure: true },
  );
});

test.each(["move", "reroute"])("a %s replaces only the tiles near it, even of pinned and zoned cables", (kind) => {
  const { cables } = buildCell(town, town.cells[0]).stringing;
  const cell = editedTown(editedTown(town.cells[0], ["pin", 0, 0, 0], 0, cables), ["zone", 0, 90, 0], 0);
  const build = cellBuilder();
  const before = build(town, cell).tiles("slack");
  const after = build(town, editedTown(cell, [kind, 0, 0.5, 0], 1)).tiles("slack");
  const replaced = after.filter((tile) => !before.includes(tile));
  expect(replaced.length).toSatisfy((count) => count > 0 && count < after.length / 2);
});

test("tiles hold the whole mesh, and a state that has been seen is not meshed again", () => {
  const build = cellBuilder();
  const slack = build(town, town.cells[0]).tiles("slack");
  build(town, town.cells[0]).tiles("taut");
  expect(build(town, town.cells[0]).tiles("slack")).toBe(slack);
  const whole = triangleCount(buildCell(town, town.cells[0]).mesh("slack"));
  expect(slack.reduce((sum, { mesh }) => sum + triangleCount(mesh), 0) / whole).toBeCloseTo(1, 1);
});
