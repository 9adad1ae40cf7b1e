import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solveCatenary } from "../geometry/catenary.ts";
import { flatten, rootNodes } from "../models/flatten.ts";
import { trianglesOfModel } from "../models/modelTriangles.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { project } from "../testing/build.ts";
import { modelOfBoxes } from "../testing/models.ts";
import { edgeHeight } from "./obstacles.ts";

const WALLS = { id: "walls", at: [0, 0, 0], size: [6, 7, 8] };
const CUBE = trianglesOfModel(
  flatten(
    rootNodes(
      modelOfBoxes([
        [
          [0, 0, 0],
          [1, 1, 1],
        ],
      ]),
    ),
  ),
);

/** One house on a slope, as a box or as that box's triangles. */
function obstaclesOf(asTriangles, stance = {}) {
  const part = asTriangles ? { ...WALLS, shape: "model", model: "models/cube.glb", surface: "solid" } : WALLS;
  const parts = [{ collides: true, visible: true, fixings: [], shape: "box", ...part }];
  const ground = { origin: [-50, 0], spacing: 100, heights: [[-11, -1]] };
  const buildings = [{ id: "house", recipe: "house", at: [0, 0, 0], ...stance }];
  const town = project([{ id: "house", kind: "building", parameters: [], parts }], { buildings, ground });
  return buildCell({ ...town, meshes: { "models/cube.glb": CUBE } }, town.cells[0]).layout.obstacles;
}

describe.each([
  ["a box", false],
  ["triangles", true],
])("%s", (_, asTriangles) => {
  const obstacles = obstaclesOf(asTriangles);
  const near = (point) => point.map((value) => expect.closeTo(value, 3));

  it("stops a curve that sags into it, and not one that clears it or starts on it", () => {
    const over = (sag) => obstacles.curveHit(solveCatenary([-10, 8, 0], [10, 8, 0], sag));
    expect([over(0.04), over(0.06)?.part.id]).toEqual([undefined, "house/walls"]);
    expect(obstacles.cast([3, 5, 0], [9, 5, 0])).toBeUndefined();
  });

  it("or the terrain is beneath a point", () => {
    expect(obstacles.beneath([1, 20, 1])).toMatchObject({ at: near([1, 7, 1]), normal: near([0, 1, 0]) });
    expect(obstacles.beneath([20, 20, 1]).at).toEqual(near([20, -4, 1]));
  });

  it("is nearest to a point by its face or its corner, within reach", () => {
    expect(obstacles.nearest([3.5, 5, 1], 1)).toMatchObject({ at: near([3, 5, 1]), normal: near([1, 0, 0]) });
    expect(obstacles.nearest([3.3, 7.3, 4.3], 1).at).toEqual(near([3, 7, 4]));
    expect(obstacles.nearest([5, 5, 1], 1)).toBeUndefined();
  });
});

it("gives the same answers for a box and its triangles, however they are turned, stretched or mirrored", () => {
  const metres = (most) => fc.integer({ min: -most, max: most }).map((whole) => whole + 0.123);
  const side = fc.constantFrom(1, -1, 1.5, -0.5);
  const stance = fc.record({ yaw: fc.integer({ min: 0, max: 359 }), scale: fc.tuple(side, fc.constant(1.2), side) });
  fc.assert(
    fc.property(stance, metres(5), metres(5), (placed, z, otherZ) => {
      const [from, to] = [
        [-12, 3, z],
        [12, 4, otherZ],
      ];
      const [box, mesh] = [false, true].map((asTriangles) => {
        const obstacles = obstaclesOf(asTriangles, placed);
        const tops = obstacles.section(from, to).filter(({ up, part }) => part && up > 0.5);
        const roof = tops.reduce((sum, edge) => sum + (edge.to - edge.from) * edgeHeight(edge, edge.from), 0);
        const hit = obstacles.cast(from, to);
        return [hit?.distance ?? 0, ...(hit?.normal ?? []), obstacles.nearest([-7, 6, z], 9).distance, roof];
      });
      expect(mesh).toEqual(box.map((value) => expect.closeTo(value, 3)));
    }),
    { seed: 1, numRuns: 60 },
  );
});
