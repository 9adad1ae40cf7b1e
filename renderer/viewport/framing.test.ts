import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { distance, normalize } from "../../shared/geometry/vector.ts";
import { fitView } from "./framing.ts";

test.each([
  [0, 1.2, [-1, 0.5, 0.2]],
  [0, 0.6, [0.3, 0.2, 1]],
  [4_000_000, 2, [0, 1, 0.001]],
])("a street at x = %d fills a picture of aspect %d from edge to edge", (offset, aspect, back) => {
  const corners = [-30, 30].flatMap((x) => [0, 12].flatMap((y) => [-14, 14].map((z) => [x + offset, y, z])));
  const camera = new PerspectiveCamera(45, aspect);
  const { eye, target } = fitView(corners, normalize(back), camera);
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  const seen = corners.map((corner) => new Vector3(...corner).project(camera));
  const axes = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
  expect(Math.max(...axes.flat().map(Math.abs))).toBeLessThan(1);
  expect(Math.max(...axes.map((values) => Math.max(...values) - Math.min(...values)))).toBeGreaterThan(1.65);
});

test("what is framed is clear of the tools on the left, and still fills the rest", () => {
  const corners = [-30, 30].flatMap((x) => [-14, 14].map((z) => [x, 0, z]));
  const camera = new PerspectiveCamera(45, 1.2);
  const { eye, target } = fitView(corners, normalize([0.2, 0.5, 1]), camera, 0.15);
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  const seen = corners.map((corner) => new Vector3(...corner).project(camera).x);
  expect([Math.min(...seen), Math.max(...seen)]).toEqual([expect.closeTo(-0.7), expect.closeTo(0.92)]);
});

test("a single point is seen from a few metres", () => {
  const { eye, target } = fitView([[5, 6, 7]], [0, 0, 1], { fov: 45, aspect: 1 });
  expect(distance(target, [5, 6, 7])).toBeCloseTo(0);
  expect(distance(eye, target)).toBeGreaterThan(3);
});
