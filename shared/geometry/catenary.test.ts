import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  curveLength,
  heightAt,
  lowestPoint,
  pointAt,
  samplePoints,
  segmentsFor,
  shareAtLength,
  solveCatenary,
} from "./catenary.ts";
import { cross, distance, magnitude, subtract } from "./vector.ts";

/** The textbook curve with parameter c from (0, 0) to (span, rise). */
function textbook(span, rise, c) {
  const vertex = span / 2 - c * Math.asinh(rise / (2 * c * Math.sinh(span / (2 * c))));
  const y = (x) => c * (Math.cosh((x - vertex) / c) - Math.cosh(vertex / c));
  const x = vertex + c * Math.asinh(rise / span);
  return { y, sag: ((rise / span) * x - y(x)) / span };
}

function byBisection(span, rise, sag) {
  let [deep, flat] = [span / 50, span * 1e5];
  for (let step = 0; step < 64; step++) {
    const c = Math.sqrt(deep * flat);
    [deep, flat] = textbook(span, rise, c).sag > sag ? [c, flat] : [deep, c];
  }
  return textbook(span, rise, deep);
}

const withParameter = (span, rise, c) => solveCatenary([0, 0, 0], [span, rise, 0], textbook(span, rise, c).sag);
const between = (min, max) => fc.double({ min, max, noNaN: true });
const SEEDED = { seed: 1, numRuns: 2000 };

test("a level 20 m span with sag 0.139304 is a catenary, not a parabola", () => {
  const curve = solveCatenary([0, 10, 0], [20, 10, 0], 0.139304);
  expect(curveLength(curve)).toBeCloseTo(21, 4);
  expect(curve.span / (2 * curve.k)).toBeCloseTo(18.39279, 3);
  expect(10 - heightAt(curve, 0.5)).toBeCloseTo(2.78608, 5);
  expect(10 - heightAt(curve, 0.25)).toBeCloseTo(2.1023, 4);
});

describe("published catenaries", () => {
  test("OTLS-Models: level", () => {
    const curve = withParameter(1000, 0, 2000);
    expect(curveLength(curve)).toBeCloseTo(1010.45, 2);
    expect(-lowestPoint(curve)[1]).toBeCloseTo(62.83, 2);
  });

  test("OTLS-Models: the lowest point when rising by 100", () => {
    const [x, y] = lowestPoint(withParameter(1000, 100, 2000));
    expect([x, y]).toEqual([expect.closeTo(302.4, 1), expect.closeTo(-22.9, 1)]);
  });

  test("OTLS-Models: half the length when falling by 300", () => {
    const curve = withParameter(1000, -300, 2000);
    const [x, y] = pointAt(curve, shareAtLength(curve, curveLength(curve) / 2));
    expect([x, y]).toEqual([expect.closeTo(482.1, 1), expect.closeTo(-210.2, 1)]);
  });

  test("OTLS-Models: the length when rising by 500", () => {
    expect(curveLength(withParameter(1000, 500, 2000))).toBeCloseTo(1127.39, 2);
  });

  test("OpenStax Calculus", () => {
    expect(curveLength(withParameter(30, 0, 10))).toBeCloseTo(42.586, 3);
  });
});

test("it agrees with 64 steps of bisection, level or steep, flat or deep", () => {
  const agrees = (span, rise, sag, t) => {
    const height = heightAt(solveCatenary([0, 0, 0], [span, rise, 0], sag), t);
    expect(Math.abs(height - byBisection(span, rise, sag).y(t * span))).toBeLessThan(1e-5);
  };
  fc.assert(fc.property(between(0.5, 30), between(-30, 30), between(0.002, 2), between(0, 1), agrees), SEEDED);
});

test("it is the same curve from either end", () => {
  const same = (span, rise, sag, t) => {
    const [a, b] = [
      [3, 8, -1],
      [3 + span * 0.6, 8 + rise, span * 0.8 - 1],
    ];
    expect(distance(pointAt(solveCatenary(a, b, sag), t), pointAt(solveCatenary(b, a, sag), 1 - t))).toBeLessThan(1e-6);
  };
  fc.assert(fc.property(between(0.5, 30), between(-30, 30), between(0, 0.6), between(0, 1), same), SEEDED);
});

test("a polyline stays within its tolerance of the curve", () => {
  const close = (span, rise, sag) => {
    const curve = solveCatenary([0, 0, 0], [span, rise, 0], sag);
    const segments = segmentsFor(curve, 0.02);
    const points = samplePoints(curve, segments);
    for (let i = 0; i < segments; i++) {
      const chord = subtract(points[i + 1], points[i]);
      const off = magnitude(cross(subtract(pointAt(curve, (i + 0.5) / segments), points[i]), chord)) / magnitude(chord);
      expect(off).toBeLessThan(0.0201);
    }
  };
  fc.assert(fc.property(between(0.5, 30), between(-20, 20), between(0, 0.6), close), { ...SEEDED, numRuns: 300 });
});

test("a vertical cable is finite, and 1 mm aside makes no jump", () => {
  const [upright, aside] = [0, 0.001].map((x) => samplePoints(solveCatenary([0, 4, 0], [x, 10, 0], 0.1), 8));
  for (const [i, point] of upright.entries()) expect(distance(point, aside[i])).toBeLessThan(0.002);
  expect(samplePoints(solveCatenary([1, 2, 3], [1, 2, 3], 0.1), 4)).toEqual(Array(5).fill([1, 2, 3]));
});
