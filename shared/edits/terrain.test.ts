import { expect, it } from "vitest";
import { builtOf, project, recipe } from "../testing/build.ts";
import { dropToGround, setTerrain } from "./terrain.ts";

/** Rises by 1 m in every 10 along x. */
const SLOPE = { origin: [0, 0], spacing: 100, heights: [[0, 10]] };

const town = project([recipe("hut", [{ id: "walls", at: [0, 0, 0], size: [10, 5, 10] }])], {
  buildings: [
    { id: "grounded", recipe: "hut", at: [50, 0, 0] },
    { id: "raised", recipe: "hut", at: [20, 3, 0] },
  ],
});
const heightsIn = ({ cells }) => cells[0].buildings.map(({ at }) => at[1]);

it("stands buildings on new terrain with no corner in the air, and puts them back when it is removed", () => {
  const hilly = setTerrain(builtOf(town), SLOPE)(town);
  expect(heightsIn(hilly)).toEqual([4.5, 5]);
  expect(setTerrain(builtOf(hilly), undefined)(hilly)).toStrictEqual(town);
});

it("drops a raised building to the ground", () => {
  const hilly = setTerrain(builtOf(town), SLOPE)(town);
  expect(heightsIn(dropToGround(builtOf(hilly), ["raised"])(hilly))).toEqual([4.5, 1.5]);
});
