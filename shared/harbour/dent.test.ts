import fc from "fast-check";
import { expect, it } from "vitest";
import { add, distance, subtract } from "../geometry/vector.ts";
import { recipeMesh } from "../mesh/recipeMesh.ts";
import { builtHarbour } from "../testing/harbour.ts";
import { dentSurface, hitOn } from "./dent.ts";
import { fromPose, levelPose } from "./pose.ts";
import { carryOver } from "./subdivide.ts";

const crate = recipeMesh(
  builtHarbour({ buildings: [{ id: "a", recipe: "crate", at: [0, 0, 0] }] }).built.layout.buildings[0].resolved,
);
const pointsOf = (values) =>
  Array.from({ length: values.length / 3 }, (_, i) => [...values.subarray(i * 3, i * 3 + 3)]);
const dent = (hits) => ({ radius: 0.5, maxDeformDelta: 1, hits });
const ON_TOP = { at: [0, 2, 0], normal: [0, 1, 0], strength: 1 };

it("pushes what is within the radius along the normal, in world metres, on a turned, scaled and mirrored prop", () => {
  const factor = fc.constantFrom(0.5, 1, 3);
  const check = (yaw, size, mirror) => {
    const scale = size.with(0, size[0] * mirror);
    const pose = levelPose({ at: [30, 2, -7], yaw });
    const inWorld = (local) =>
      fromPose(
        pose,
        local.map((value, axis) => value * scale[axis]),
      );
    const [point, normal] = [inWorld([1, 1, 0]), pose.axes[0].map((value) => value * mirror)];
    const dented = dentSurface(crate, dent([hitOn(pose, scale, point, normal, 0.3)]), scale);
    const [before, after] = [carryOver(dented, crate.positions, 3), dented.positions].map((values) =>
      pointsOf(values).map(inWorld),
    );
    const depths = before.map((from, i) => distance(from, after[i]));
    const astray = before.filter(
      (from, i) =>
        distance(
          add(
            after[i],
            normal.map((value) => value * depths[i]),
          ),
          from,
        ) > 1e-3,
    );
    expect(astray).toEqual([]);
    expect(before.filter((from, i) => distance(from, point) > 0.501 && depths[i] > 1e-5)).toEqual([]);
    expect(depths.filter((depth) => depth > 0.001).length).toBeGreaterThan(40);
    expect(Math.max(...depths)).toBeCloseTo(0.3, 2);
  };
  fc.assert(
    fc.property(fc.integer({ min: -180, max: 180 }), fc.tuple(factor, factor, factor), fc.constantFrom(1, -1), check),
    { seed: 3, numRuns: 25 },
  );
});

it("goes no deeper than maxDeformDelta however often it is hit, and leaves the source as it was", () => {
  const source = structuredClone(crate);
  const dented = dentSurface(crate, dent([ON_TOP, ON_TOP, ON_TOP]), [1, 1, 1]);
  const before = pointsOf(carryOver(dented, crate.positions, 3));
  expect(Math.max(...pointsOf(dented.positions).map((point, i) => distance(point, before[i])))).toBeCloseTo(1, 5);
  expect(crate).toEqual(source);
});

it("turns the normals in toward the dent's middle", () => {
  const dented = dentSurface(crate, dent([{ ...ON_TOP, strength: 0.2 }]), [1, 1, 1]);
  const normals = pointsOf(dented.normals);
  const slope = pointsOf(dented.positions).findIndex(([x, y, z]) => x === 0.25 && z === 0 && y > 1);
  expect(normals[slope][0]).toBeLessThan(-0.4);
  expect(distance(normals[slope], [0, 0, 0])).toBeCloseTo(1, 5);
});

it("opens no crack where faces meet", () => {
  const hits = [{ at: [1, 2, 0.83], normal: [1, 1, 0], strength: 0.3 }, ON_TOP];
  const { positions, indices } = dentSurface(crate, dent(hits), [1, 1, 1]);
  const names = pointsOf(positions).map((point) => subtract(point, [0, 0, 0]).join());
  const edges = [...indices].map((from, i) => [names[from], names[indices[i % 3 === 2 ? i - 2 : i + 1]]]);
  const known = new Set(edges.map((edge) => edge.join(" ")));
  expect(edges.length).toBeGreaterThan(1000);
  expect(edges.filter(([from, to]) => !known.has(`${to} ${from}`))).toEqual([]);
});
