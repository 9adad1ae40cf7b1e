import fc from "fast-check";
import { expect, test } from "vitest";
import { triangleCount } from "../mesh/meshBuilder.ts";
import { randomTown } from "../testing/randomTown.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { buildScene, sceneBuilder } from "./scene.ts";

const shift = fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10);
const steps = fc.array(
  fc.tuple(fc.constantFrom("move", "move", "remove", "copy", "street", "mess"), fc.nat(), shift, shift),
  { minLength: 2, maxLength: 4 },
);

function changed(cell, [kind, choice, dx, dz], step) {
  const index = choice % cell.buildings.length;
  const { at, yaw, ...rest } = cell.buildings[index];
  const moved = { ...rest, at: [at[0] + dx, at[1], at[2] + dz], yaw: yaw + dx };
  if (kind === "mess") return { ...cell, mess: 1 - Math.abs(dx) / 100 };
  if (kind === "street") return { ...cell, streets: cell.streets.slice(1) };
  if (kind === "copy") return { ...cell, buildings: [...cell.buildings, { ...moved, id: `copy${step}` }] };
  return {
    ...cell,
    buildings: kind === "move" ? cell.buildings.with(index, moved) : cell.buildings.toSpliced(index, 1),
  };
}

const summary = ({ stringing }) =>
  [...stringing.cables, ...stringing.dropped]
    .map(({ id, threshold, fault, from, to }) => `${id} ${threshold} ${fault?.at} ${from.at} ${to.at}`)
    .join("\n");

test("after any run of edits, the cables are those of stringing afresh", () => {
  fc.assert(
    fc.property(fc.nat(), steps, (seed, edits) => {
      const town = randomTown(seed, { extent: 160, buildings: 90, roofs: true });
      const build = sceneBuilder();
      let [cell] = town.cells;
      build(town, cell);
      for (const [step, edit] of edits.entries()) {
        cell = changed(cell, edit, step);
        expect(summary(build(town, cell))).toBe(summary(buildScene(town, cell)));
      }
    }),
    { seed: 9, numRuns: 30 },
  );
});

const town = referenceStreet(6);
const bytesOf = (scene) =>
  Buffer.concat(
    scene
      .tiles("fallen")
      .sort((p, q) => p.key - q.key)
      .map(({ mesh: { positions } }) => Buffer.from(positions.slice().buffer)),
  );

test("a large cell's tiles, with pinned and zoned cables in them, are those of meshing afresh", () => {
  const { cables } = buildScene(town, town.cells[0]).stringing;
  const start = {
    ...town.cells[0],
    cables: cables.slice(0, 300).map(({ id, from, to }) => ({ id, from: from.id, to: to.id })),
    zones: [
      {
        id: "z",
        points: [
          [0, -20],
          [70, -20],
          [70, 20],
        ],
        state: "broken",
      },
    ],
  };
  fc.assert(
    fc.property(steps, (edits) => {
      const build = sceneBuilder();
      let cell = start;
      for (const [step, edit] of edits.entries()) {
        build(town, cell).tiles("fallen");
        cell = changed(cell, edit, step);
      }
      expect(bytesOf(build(town, cell)).equals(bytesOf(buildScene(town, cell)))).toBe(true);
    }),
    { seed: 10, numRuns: 5, endOnFailure: true },
  );
});

test("moving a building replaces only the tiles near it, and a state that has been seen is not meshed again", () => {
  const build = sceneBuilder();
  const before = build(town, town.cells[0]).tiles("slack");
  expect(build(town, town.cells[0]).tiles("slack")).toBe(before);
  const after = build(town, changed(town.cells[0], ["move", 0, 0.5, 0])).tiles("slack");
  const replaced = after.filter(({ mesh }) => !before.some((tile) => tile.mesh === mesh));
  expect(replaced.length).toSatisfy((count) => count > 0 && count < after.length / 3);
  const whole = triangleCount(buildScene(town, town.cells[0]).mesh("slack"));
  expect(before.reduce((sum, { mesh }) => sum + triangleCount(mesh), 0) / whole).toBeCloseTo(1, 1);
});
