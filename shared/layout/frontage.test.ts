import fc from "fast-check";
import { expect, it } from "vitest";
import { addBuildings } from "../edits/buildings.ts";
import { directionToWorld, makeFrame } from "../geometry/frame.ts";
import { roll } from "../geometry/hash.ts";
import { distanceBetweenSegments } from "../geometry/plan.ts";
import { solidsOverlap } from "../geometry/solid.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { randomTown } from "../testing/randomTown.ts";
import { lineStreets, yawFacingStreet } from "./frontage.ts";
import { layOut } from "./layout.ts";
import { cornersOf } from "./plots.ts";

const { recipes } = joinedPair();
const street = (id, ...points) => ({ id, points, width: 8 });
const high = street("high", [0, 0], [40, 0]);
const layoutOf = (streets, buildings = []) => layOut({ buildings, streets, wires: [] }, recipes, { poleEvery: 20 });
const line = (layout, sides = "left") => lineStreets([high], layout, recipes, { sides, setback: 2, gap: 0 });
const xs = (buildings) => buildings.map(({ at }) => at[0]);

it("fills both sides, with every front to the street", () => {
  expect(line(layoutOf([high]), "both").map(({ at, yaw }) => [...at, Math.abs(yaw)])).toEqual([
    ...[4, 12, 20, 28, 36].map((x) => [x, 0, -10, 0]),
    ...[36, 28, 20, 12, 4].map((x) => [x, 0, 10, 180]),
  ]);
});

it("skips crossings and plots that are taken, so a second run adds nothing", () => {
  expect(xs(line(layoutOf([high, street("cross", [16, -30], [16, 30])])))).toEqual([4, 26, 34]);
  expect(xs(line(layoutOf([high], [{ id: "old", recipe: "house", at: [14, 0, -12], yaw: 0 }])))).toEqual([4, 22, 30]);
  expect(line(layoutOf([high], line(layoutOf([high]))))).toEqual([]);
});

it("stands buildings on the ground", () => {
  expect(line({ ...layoutOf([high]), ground: (x) => x / 4 }).map(({ at }) => at[1])).toEqual([1, 3, 5, 7, 9]);
});

it("turns a front to the nearest street, from either side", () => {
  const layout = layoutOf([street("slant", [0, 0], [30, 40])]);
  const front = (at) => directionToWorld(makeFrame(at, yawFacingStreet(layout, at, 16)), [0, 0, 1]);
  expect(front([23, 0, 14])).toEqual([expect.closeTo(-0.8), 0, expect.closeTo(0.6)]);
  expect(front([7, 0, 26])).toEqual([expect.closeTo(0.8), 0, expect.closeTo(-0.6)]);
  expect(yawFacingStreet(layout, [90, 0, 0], 16)).toBeUndefined();
});

it("never builds on a street or in another building", () => {
  let placed = 0;
  const holds = (seed) => {
    const town = randomTown(seed, { extent: 120, buildings: 6 });
    const layoutFor = ({ cells }) => layOut(cells[0], town.recipes, { poleEvery: 0 });
    let draws = 0;
    const lining = { sides: "both", setback: 1, gap: 0.1 };
    const added = lineStreets(town.cells[0].streets, layoutFor(town), town.recipes, lining, () => roll(seed, draws++));
    const { boxes, streets } = layoutFor(addBuildings("town", added)(town));
    placed += added.length;
    for (const box of boxes.items.filter(({ owner }) => added.some(({ id }) => id === owner.id))) {
      expect(boxes.near(box).filter((other) => other.owner !== box.owner && solidsOverlap(box, other, 0))).toEqual([]);
      const base = cornersOf(box).map(([x, , z]) => [x, z]);
      for (const { a, b, street } of streets.near(box)) {
        const away = Math.min(...[0, 1, 2, 3].map((i) => distanceBetweenSegments(base[i], base[(i + 1) % 4], a, b)));
        expect(away).toBeGreaterThanOrEqual(street.width / 2);
      }
    }
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 3, numRuns: 30 });
  expect(placed).toBeGreaterThan(200);
});
