import fc from "fast-check";
import { expect, test } from "vitest";
import { slopesOf } from "../layout/roofs.ts";
import { pointAt, solveCatenary } from "./catenary.ts";
import { makeFrame, toLocal, toWorld } from "./frame.ts";
import { castRay, clipToFootprint, curveEntry, makeSolid, solidsOverlap, topAt } from "./solid.ts";

const S = solveCatenary([0, 10, 0], [20, 10, 0], 0.139304);
const box = (at, size, yaw = 0, shape = "box") => makeSolid(makeFrame(at, yaw), size, slopesOf({ shape }, size));

function enters(curve, solid) {
  const over = clipToFootprint(solid, curve.a, curve.b);
  return over !== undefined && curveEntry(curve, solid, over) !== undefined;
}

test("yaw 90 turns (2, 5, 0) into (0, 5, -2)", () => {
  expect(toWorld(makeFrame([0, 0, 0], 90), [2, 5, 0])).toEqual([0, 5, -2]);
  expect(toWorld(makeFrame([0, 0, 0], -270.000001), [2, 5, 0])[2]).toBeCloseTo(-2);
});

test("a wall 5 cm thick blocks a cable that is under its top, and not one above it", () => {
  expect(enters(S, box([7.325, 0, 0], [0.05, 8, 4]))).toBe(true);
  expect(enters(S, box([7.325, 0, 0], [0.05, 7, 4]))).toBe(false);
});

test("touching a wall or running along its face is not entering it", () => {
  expect(enters(S, box([-1, 0, 0], [2, 12, 6]))).toBe(false);
  expect(enters(S, box([10, 0, 3], [30, 12, 6]))).toBe(false);
  expect(enters(S, box([10, 0, 2.99], [30, 12, 6]))).toBe(true);
});

test("a cable passes under a bridge, and over the slope of a roof whose box it would cut", () => {
  expect(enters(S, box([10, 7.5, 0], [2, 3, 6]))).toBe(false);
  expect(enters(S, box([10, 6, 3.5], [6, 3, 8]))).toBe(true);
  expect(enters(S, box([10, 6, 3.5], [6, 3, 8], 0, "gable"))).toBe(false);
  expect(enters(S, box([10, 6, 0], [6, 3, 8], 0, "gable"))).toBe(true);
});

test("the closed form agrees with dense sampling, from either end", () => {
  const whole = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
  const point = fc.tuple(whole(-8, 8), whole(0, 8), whole(-8, 8));
  const solids = fc
    .tuple(
      fc.tuple(whole(-2, 2), whole(-2, 4), whole(-2, 2)),
      fc.tuple(whole(0.2, 9), whole(0.2, 6), whole(0.2, 9)),
      whole(0, 360),
      fc.constantFrom("box", "gable", "hip"),
    )
    .map((values) => box(...values));
  const verdicts = new Set();
  fc.assert(
    fc.property(point, point, whole(0, 0.5), solids, (a, b, sag, solid) => {
      fc.pre(Math.hypot(a[0] - b[0], a[2] - b[2]) > 0.5);
      const curve = solveCatenary(a, b, sag);
      let depth = Number.NEGATIVE_INFINITY;
      for (let i = 0; i <= 2000; i++) {
        const p = pointAt(curve, i / 2000);
        const [x, y, z] = toLocal(solid, p);
        depth = Math.max(
          depth,
          Math.min(solid.size[0] / 2 - Math.abs(x), solid.size[2] / 2 - Math.abs(z), y, topAt(solid, p) - p[1]),
        );
      }
      const verdict = enters(curve, solid);
      verdicts.add(verdict);
      expect(enters(solveCatenary(b, a, sag), solid)).toBe(verdict);
      if (depth > 0.01 || depth < -0.2) expect(verdict).toBe(depth > 0);
    }),
    { seed: 2, numRuns: 1500 },
  );
  expect(verdicts.size).toBe(2);
});

test("a ray meets a turned wall, and the slope of a roof", () => {
  const wall = castRay(box([0, 0, 0], [2, 5, 8], 90), { origin: [10, 1, 0], direction: [-1, 0, 0] });
  expect(wall).toEqual({ distance: 6, normal: [1, 0, expect.closeTo(0)] });
  const roof = castRay(box([0, 0, 0], [6, 2, 4], 0, "gable"), { origin: [0, 10, 1], direction: [0, -1, 0] });
  expect(roof.distance).toBeCloseTo(9);
  expect(roof.normal[2]).toBeCloseTo(Math.SQRT1_2);
});

test("turned boxes overlap by their outlines, not their bounds", () => {
  const diamond = box([0, 0, 0], [4, 4, 4], 45);
  expect(solidsOverlap(diamond, box([2.4, 0, 2.4], [1, 4, 1]), 0.2)).toBe(false);
  expect(solidsOverlap(diamond, box([2.4, 0, 0], [1, 4, 1]), 0)).toBe(true);
  expect(solidsOverlap(diamond, box([0, 4, 0], [1, 4, 1]), 0)).toBe(false);
});
