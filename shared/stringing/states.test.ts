import { describe, expect, test } from "vitest";
import { STATES } from "../format/cell.ts";
import { toLocal } from "../geometry/frame.ts";
import { topAt } from "../geometry/solid.ts";
import { distance, mix, planDistance, polylineLength } from "../geometry/vector.ts";
import { builtOf, facingWalls, recipe } from "../testing/build.ts";
import { randomTown } from "../testing/randomTown.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { formIn, SAG_BANDS } from "./states.ts";

const dense = (points) =>
  points.slice(1).flatMap((q, i) => {
    const steps = Math.ceil(distance(points[i], q) / 0.1);
    return Array.from({ length: steps + 1 }, (_, j) => mix(points[i], q, j / (steps || 1)));
  });

function isOver(box, p, margin) {
  const [x, , z] = toLocal(box, p);
  return Math.abs(x) < box.size[0] / 2 + margin && Math.abs(z) < box.size[2] / 2 + margin;
}

const isBuried = (boxes, p) =>
  p[1] < 0 || boxes.some((box) => p[1] > box.at[1] + 0.03 && isOver(box, p, -0.03) && p[1] < topAt(box, p) - 0.03);

function heightOverSupport(boxes, p) {
  const tops = boxes.filter((box) => isOver(box, p, 0.05)).map((box) => topAt(box, p));
  return p[1] - Math.max(0, ...tops.filter((top) => top < p[1] + 0.05));
}

test("the shares of each form are as stated, and one roll serves both damaged states", () => {
  const { cables } = builtOf(referenceStreet(16)).stringing;
  const strung = cables.filter(({ kind }) => kind !== "line");
  const share = (among, state, form) => among.filter((cable) => formIn(cable, state) === form).length / among.length;
  expect(share(cables, "taut", "whole") * share(cables, "slack", "whole")).toBe(1);
  expect(share(cables, "broken", "parted")).toBeCloseTo(0.45, 1.4);
  expect(share(strung, "fallen", "lying")).toBeCloseTo(0.55, 1.4);
  expect(share(strung, "fallen", "parted")).toBeCloseTo(0.3, 1.4);
  expect(
    share(
      cables.filter(({ kind }) => kind === "line"),
      "fallen",
      "lying",
    ),
  ).toBe(1);
  expect(
    share(
      cables.filter((cable) => formIn(cable, "fallen") === "parted"),
      "broken",
      "parted",
    ),
  ).toBe(1);
});

test("the order in which states are looked at changes nothing", () => {
  const [forward, backward] = [STATES, STATES.toReversed()].map((order) => {
    const built = builtOf(referenceStreet());
    return Object.fromEntries(order.map((state) => [state, built.shapes(state).map(({ pieces }) => pieces)]));
  });
  expect(backward).toEqual(forward);
});

describe.each([...Array(16).keys()])("random town %i", (seed) => {
  test("every shape is in its band, reaches what is beneath it and enters nothing", () => {
    const built = builtOf(randomTown(seed, { roofs: true, extent: 45, buildings: 18 }));
    const faults = [];
    for (const state of STATES) {
      for (const { cable, form, curve, pieces } of built.shapes(state)) {
        const [a, b] = [cable.from.at, cable.to.at];
        const boxes = built.layout.boxes.near(
          {
            minX: Math.min(a[0], b[0]),
            maxX: Math.max(a[0], b[0]),
            minZ: Math.min(a[2], b[2]),
            maxZ: Math.max(a[2], b[2]),
          },
          2,
        );
        const require = (holds, what) => holds || faults.push(`${state} ${cable.id}: ${what}`);
        const [least, most] = SAG_BANDS[state].map((sag) => sag * built.style.sagScale);
        const piece = (role) => pieces.find((each) => each.role === role).points;
        require(curve.sag >= least && curve.sag <= most, "sag");
        for (const { points } of pieces) require(!dense(points).some((p) => isBuried(boxes, p)), "buried");
        if (form === "whole") require(piece("hang").every(([, y]) => y >= 3 - 1e-6), "clearance");
        if (form === "lying") require(piece("lie").some((p) => heightOverSupport(boxes, p) < 0.15), "floats");
        if (form !== "parted") continue;
        require(distance(piece("tail")[0], piece("stub")[0]) === distance(a, b), "starts");
        require(polylineLength(piece("tail")) >= Math.min(2.5, planDistance(a, b)) - 0.01, "short tail");
        require(Math.abs(polylineLength(piece("stub")) - 0.75) <= 0.251, "stub");
        require(heightOverSupport(boxes, piece("tail").at(-1)) < 0.5, "tail hangs in the air");
      }
    }
    expect(faults).toEqual([]);
  });
});

test("a tail slides off a ledge, and ends on the ground", () => {
  const ledges = recipe(
    "ledges",
    [0.4, 19.6].map((x) => ({ id: `at${x}`, at: [x, 8, 0], size: [0.8, 0.3, 3] })),
    "prop",
  );
  const cables = [{ id: "pin", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }];
  const [{ pieces }] = builtOf(facingWalls(20, 10, { cables }, [ledges])).shapes("broken");
  expect(pieces[0].points.at(-1)[1]).toBeLessThan(0.1);
});

test("a lying cable drapes over a shed that is under it", () => {
  const shed = recipe("shed", [{ id: "box", at: [10, 0, 0], size: [4, 2.5, 8] }], "prop");
  const shapes = [...Array(10).keys()].map(
    (seed) => builtOf(facingWalls(20, 10, { seed }, [shed])).shapes("fallen")[0],
  );
  const [{ points }] = shapes.find(({ form }) => form === "lying").pieces;
  const heightsWhere = (holds) =>
    dense(points)
      .filter(([x]) => holds(Math.abs(x - 10)))
      .map(([, y]) => y);
  const [onShed, beside] = [heightsWhere((off) => off < 1.9), heightsWhere((off) => off > 4)];
  expect(Math.min(onShed.length, beside.length)).toBeGreaterThan(0);
  expect(onShed.every((y) => y > 2.5 && y < 2.65)).toBe(true);
  expect(beside.every((y) => y < 0.15)).toBe(true);
});
