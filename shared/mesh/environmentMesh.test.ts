import { expect, test } from "vitest";
import { distanceToSegment } from "../geometry/plan.ts";
import { groundOf } from "../layout/ground.ts";
import { groundSheet, pavingSheet } from "./environmentMesh.ts";

const FAR = 5_000_000;
const site = { origin: [FAR, 0, -FAR], ground: (x) => (x - FAR) / 10 };
const pointOf = ({ positions }, index) => positions.slice(index * 3, index * 3 + 3);

/** In plan. A triangle that faces down counts against it. */
function areaOf(sheet) {
  let area = 0;
  for (let i = 0; i < sheet.indices.length; i += 3) {
    const [a, b, c] = sheet.indices.slice(i, i + 3).map((index) => pointOf(sheet, index));
    area += ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;
  }
  return area;
}

test("paving covers a street and its round ends, faces up and follows the ground, far from the origin", () => {
  const points = [
    [FAR, -FAR],
    [FAR + 30, -FAR + 40],
  ];
  const sheet = pavingSheet([{ id: "s", points, width: 8 }], 1, 0, site);
  expect(areaOf(sheet) / (50 * 10 + Math.PI * 25)).toBeCloseTo(1, 2);
  for (const index of new Set(sheet.indices)) {
    const [x, y, z] = pointOf(sheet, index);
    expect(distanceToSegment(x, z, [0, 0], [30, 40])).toBeLessThan(5.001);
    expect(y).toBeCloseTo(x / 10);
  }
});

test("a street whose points coincide is a disc", () => {
  const point = [FAR, -FAR];
  const sheet = pavingSheet([{ id: "s", points: [point, point], width: 2 }], 0, 0, site);
  expect(areaOf(sheet)).toBeCloseTo(Math.PI, 1);
});

test("the ground reaches past the camera's range with few triangles, however big the cell", () => {
  for (const reach of [50, 50_000]) {
    const sheet = groundSheet([], reach, 0, site);
    expect(areaOf(sheet)).toBeGreaterThan((2 * (reach + 6_000)) ** 2);
    expect(sheet.indices.length / 3).toBeLessThan(15_000);
  }
});

test("on a terrain the ground has a vertex at every sample, at its height", () => {
  const heights = [
    [0, 1, 5],
    [2, -3, 4],
  ];
  const sheet = groundSheet([], 50, 0, {
    origin: [100, 0, 0],
    ground: groundOf({ origin: [93, -7], spacing: 5, heights }),
  });
  const vertices = [...new Set(sheet.indices)].map((index) => pointOf(sheet, index));
  const drawnAt = (x, z) => vertices.find((at) => Math.hypot(at[0] - x, at[2] - z) < 1e-6)[1];
  expect([-7, -2].map((z) => [-7, -2, 3].map((x) => drawnAt(x, z)))).toEqual(heights);
});
