import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seaSchema } from "../format/harbour.ts";
import { cross, distance, dot, magnitude } from "../geometry/vector.ts";
import { builtHarbour } from "../testing/harbour.ts";
import { carried } from "./data.ts";
import { crossTips, floatPose } from "./floater.ts";
import { gridOf, seaHeight, withBasins } from "./sea.ts";
import { simplex } from "./simplex.ts";

const sea = seaSchema.parse({
  id: "sea",
  at: [0, -1, 0],
  size: [40, 30],
  waveSize: [0.1, 2, 0.2],
  velocity: [0.5, -0.25],
});
const number = (min, max) => fc.double({ min, max, noNaN: true });

describe("the noise", () => {
  it("fills -1 to 1, averages 0 and has no jumps", () => {
    const points = Array.from({ length: 40_000 }, (_, i) => [(i % 200) * 0.731 - 70, Math.floor(i / 200) * 0.613 - 60]);
    const values = points.map(([x, y]) => simplex(x, y));
    expect(Math.max(...values.map(Math.abs))).toBeLessThanOrEqual(1);
    expect(Math.min(Math.max(...values), -Math.min(...values))).toBeGreaterThan(0.95);
    expect(Math.abs(values.reduce((a, b) => a + b) / values.length)).toBeLessThan(0.02);
    expect(Math.max(...points.map(([x, y], i) => Math.abs(simplex(x + 0.001, y) - values[i])))).toBeLessThan(0.008);
  });

  it("keeps its values, which saved seas and the engines' ports rely on", () => {
    expect(
      [simplex(0.3, 0.7), simplex(-12.4, 5.1), simplex(1000.5, -2000.25)].map((n) => n.toFixed(6)),
    ).toMatchInlineSnapshot(`
      [
        "-0.695541",
        "0.025816",
        "0.154982",
      ]
    `);
  });
});

describe("a sea", () => {
  it("is waveSize.y times the noise, moved on by velocity times time", () => {
    expect(seaHeight(sea, 3, 4, 10)).toBeCloseTo(-1 + 2 * simplex(0.3 + 5, 0.8 - 2.5), 12);
  });

  it("has whole cubes, and a basin below its deepest trough", () => {
    expect(gridOf({ ...sea, cubeSize: 4 })).toEqual({ columns: 10, rows: 8, minX: -20, maxX: 20, minZ: -16, maxZ: 16 });
    const bed = (basin, x) => withBasins(() => 7, [{ ...sea, basin }])(x, 0);
    expect([bed(3, 0), bed(1, 0), bed(0, 0), bed(3, 21)]).toEqual([-4, -3.1, 7, 7]);
  });
});

describe("a floater", () => {
  const boat = { at: [2, 0, 3], yaw: 90, length: 6, width: 2, tiltSeverity: 1, draft: 0.25 };

  it("sits at the sea's height, along the arms of its cross", () => {
    const [front, back, left, right] = crossTips(boat, sea, 4);
    expect([front, left]).toEqual([
      [5, seaHeight(sea, 5, 3, 4), 3],
      [2, seaHeight(sea, 2, 2, 4), 2],
    ]);
    const { at, axes } = floatPose(boat, sea, 4);
    expect(at).toEqual([2, seaHeight(sea, 2, 3, 4) - 0.25, 3]);
    const arm = (a, b) => a.map((value, i) => value - b[i]);
    expect(magnitude(cross(axes[2], arm(front, back)))).toBeCloseTo(0, 9);
    expect(dot(axes[1], arm(left, right))).toBeCloseTo(0, 9);
  });

  it("keeps its heading at every tilt severity, and is level at 0", () => {
    const keepsHeading = (yaw, tiltSeverity, time) => {
      const [right, up, forward] = floatPose({ ...boat, yaw, tiltSeverity }, sea, time).axes;
      expect(Math.atan2(forward[0], forward[2])).toBeCloseTo((yaw * Math.PI) / 180, 9);
      expect(distance(cross(right, up), forward)).toBeLessThan(1e-9);
      expect(up[1]).toBeGreaterThanOrEqual(floatPose({ ...boat, yaw }, sea, time).axes[1][1] - 1e-12);
      expect(floatPose({ ...boat, yaw, tiltSeverity: 0 }, sea, time).axes[1][1]).toBeCloseTo(1, 12);
    };
    fc.assert(fc.property(number(-179, 179), number(0, 1), number(0, 1000), keepsHeading), { seed: 1 });
  });

  it("carries its end of a wire, rests at the water's level and gets no automatic cables", () => {
    const house = (id, x, float?) => ({ id, recipe: "house", at: [x, 0, 0], float });
    const wires = [{ id: "line", points: [[0, 1, 18], { building: "ark", at: [0, 0, 0] }] }];
    const { built, data } = builtHarbour({ seas: [sea], wires, buildings: [house("a", -10), house("ark", 0, boat)] });
    const [{ points, floaters }] = data.moorings;
    expect(points[1]).toEqual([0, -1.25, 0]);
    expect(carried(data, floaters[1], points[1], 7)[1]).toBeCloseTo(seaHeight(sea, 0, 0, 7) - 0.25, 9);
    expect(carried(data, floaters[0], points[0], 7)).toEqual([0, 1, 18]);
    expect(built.stringing.cables).toEqual([]);
    expect(builtHarbour({ buildings: [house("a", -10), house("ark", 0)] }).built.stringing.cables).not.toEqual([]);
  });
});
