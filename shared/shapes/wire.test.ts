import fc from "fast-check";
import { expect, test } from "vitest";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { samplePoints, segmentsFor, solveCatenary } from "../geometry/catenary.ts";
import { distance, dot, normalize, subtract } from "../geometry/vector.ts";
import { cableMesh } from "../mesh/cableMesh.ts";
import { wireMesh } from "../mesh/wireMesh.ts";
import { checkProject } from "../problems/checkProject.ts";
import { builtOf, facingWalls, project } from "../testing/build.ts";
import { strandOf } from "./wire.ts";

const withWire = (points, values = {}) => project([], { wires: [{ id: "w", points, ...values }] });
const shapeOf = (points, values) => builtOf(withWire(points, values)).wires[0];

test("the master follows its formula, and gravity may be negative", () => {
  const { master } = shapeOf(
    [
      [0, 3, 0],
      [10, 5, 4],
    ],
    { gravity: -5, steps: 4 },
  ).stretches[0];
  expect(master).toHaveLength(5);
  expect(master[2]).toEqual([5, expect.closeTo(4 + 5 * (Math.cosh(0.5) - 1), 9), 2]);
  expect([master[0], master[4]]).toEqual([
    [0, 3, 0],
    [10, 5, 4],
  ]);
});

test("a strand follows its formula", () => {
  const { wire, stretches } = shapeOf(
    [
      [0, 3, 0],
      [10, 3, 0],
    ],
    { gravity: 0, steps: 16, amplitude: 2, frequency: 9 },
  );
  const { radius, rate, phase, hand } = strandOf(wire, 1);
  for (const [i, [, y, z]] of stretches[0].strands[1].entries()) {
    expect(y - 3).toBeCloseTo(radius * Math.sin((i * rate) / 16 + phase), 9);
    expect(z).toBeCloseTo(radius * hand * Math.cos((i * rate) / 16 + phase), 9);
  }
});

test("strands keep their radius to both ends, and their shape when another is added", () => {
  const point = fc.tuple(...Array(3).fill(fc.integer({ min: -9, max: 9 })));
  fc.assert(
    fc.property(
      point,
      point,
      fc.integer({ min: -40, max: 40 }),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(999),
      (a, b, gravity, steps, seed) => {
        fc.pre(distance(a, b) > 0);
        const [three, four] = [3, 4].map(
          (subSplines) => shapeOf([a, b], { gravity, steps, seed, subSplines, amplitude: 2 }).stretches[0],
        );
        expect(four.strands.slice(0, 3)).toEqual(three.strands);
        for (const strand of four.strands) {
          const radii = strand.map((p, i) => distance(p, four.master[i]));
          expect(radii).toHaveLength(steps + 1);
          expect(Math.max(...radii) - Math.min(...radii)).toBeLessThan(1e-9);
          expect(radii[0]).toSatisfy((radius) => radius >= 0.1 && radius <= 0.24);
        }
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

test.each([5, 30])("a vertical wire with gravity %i does not flip, and 1 mm aside makes no jump", (gravity) => {
  const strandTo = (end) => shapeOf([[0, 4, 0], end], { gravity }).stretches[0].strands[0];
  const upright = strandTo([0, 10, 0]);
  for (const end of [
    [0.001, 10, 0],
    [-0.001, 10, 0],
    [0, 10, 0.001],
    [0, 10, -0.001],
  ]) {
    for (const [i, point] of strandTo(end).entries()) expect(distance(point, upright[i])).toBeLessThan(0.003);
  }
  for (let i = 1; i < upright.length; i++)
    expect(Math.hypot(upright[i][0] - upright[i - 1][0], upright[i][2] - upright[i - 1][2])).toBeLessThan(0.05);
  const { positions } = wireMesh(
    shapeOf(
      [
        [0, 4, 0],
        [0, 10, 0],
      ],
      { gravity },
    ),
    [0, 0, 0],
  );
  expect(positions.length > 0 && positions.every(Number.isFinite)).toBe(true);
});

test("both ends at one point is a named problem", () => {
  const whole = withWire([
    [1, 2, 3],
    [1, 2, 3],
  ]);
  expect(builtOf(whole).wires[0].stretches).toEqual([]);
  expect(checkProject(readProject(printProject(whole)))).toMatchObject([
    { severity: "error", keyPath: 'wires["w"].points[1]', message: expect.stringContaining("at one point") },
  ]);
});

test("ends follow their fixing and their building", () => {
  const wires = [{ id: "w", points: [{ fixing: "a/wall/hook" }, { building: "b", at: [2, 5, 1] }] }];
  expect(builtOf(facingWalls(20, 10, { wires })).wires[0].anchors).toEqual([
    [0, 10, 0],
    [18, 5, -1],
  ]);
});

test("the tube of a deep level span does not twist, and its faces look outward", () => {
  const built = builtOf(facingWalls(10, 15));
  const curve = solveCatenary([0, 15, 0], [10, 15, 0], 0.8);
  const style = { ...built.style, tolerance: 0.02 };
  const points = samplePoints(curve, segmentsFor(curve, style.tolerance));
  const shape = { ...built.shapes("taut")[0], curve, pieces: [{ role: "hang", points }] };
  const { positions, normals, indices } = cableMesh([shape], style, built.layout);
  const vector = (values, i) => [...values.slice(i * 3, i * 3 + 3)];
  const vertices = [...Array(positions.length / 3).keys()];
  for (const centre of points.slice(1, -1)) {
    const ring = vertices.filter((i) => distance(vector(positions, i), centre) < built.style.radius * 1.01);
    const sideAxis = Math.max(...ring.map((i) => Math.abs(vector(normals, i)[2])));
    expect(sideAxis).toBeGreaterThan(Math.cos((0.1 * Math.PI) / 180));
  }
  for (let i = 0; i < indices.length; i += 3) {
    const [p, q, r] = [0, 1, 2].map((corner) => vector(positions, indices[i + corner]));
    const [u, v] = [subtract(q, p), subtract(r, p)];
    const face = normalize([u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]);
    expect([0, 1, 2].reduce((sum, corner) => sum + dot(face, vector(normals, indices[i + corner])), 0)).toBeGreaterThan(
      0,
    );
  }
});
