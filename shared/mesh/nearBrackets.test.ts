import fc from "fast-check";
import { Box3, Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { BRACKET_KINDS, styleSchema } from "../format/style.ts";
import { distance } from "../geometry/vector.ts";
import { builtOf } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { times } from "../util/times.ts";
import { BRACKET_SHAPES, outOf } from "./bracketShapes.ts";
import { fixingsOf } from "./brackets.ts";
import { MeshBuilder } from "./meshBuilder.ts";
import { MOST_NEAR, NEAR_REACH, NEAR_SLACK, NEAR_STRIDE, nearShapesOf, seatsNear } from "./nearBrackets.ts";

const ROOT = [0, 0, 0];
const SEATS = [
  ["wall", [0.15, 0, 0]],
  ["wall", [0.5, 0.1, 0]],
  ["post", [0, 0.15, 0]],
];

/** As the shaders place them. */
const placed = ({ vertices, indices }, gap) =>
  [...indices].map((index) =>
    new Vector3()
      .fromArray(vertices, NEAR_STRIDE * index)
      .addScaledVector(new Vector3(...gap), vertices[NEAR_STRIDE * index + 9]),
  );

test.each(BRACKET_KINDS)("a near %s hides the plain one inside it, in under 1,400 triangles", (kind) => {
  const style = styleSchema.parse({ id: "a", bracket: { kind, size: 0.2 } });
  for (const [mounting, at] of SEATS) {
    const corners = placed(nearShapesOf(style)[mounting], at);
    expect(corners.length / 3).toBeLessThan(1400);
    const builder = new MeshBuilder(ROOT);
    BRACKET_SHAPES[kind](builder, { root: ROOT, at, out: outOf(ROOT, at), size: 0.2 });
    const { positions, indices } = builder.finish();
    const ways =
      mounting === "wall"
        ? [
            [1, -1, 1],
            [1, 0.3, -2],
          ]
        : [
            [1, 1, 1],
            [-2, 0.3, 1],
          ];
    for (let first = 0; first < indices.length; first += 3) {
      const middle = new Vector3();
      for (const index of indices.subarray(first, first + 3))
        middle.addScaledVector(new Vector3().fromArray(positions, 3 * index), 1 / 3);
      for (const way of ways) {
        const toward = new Vector3(...way).normalize();
        const ray = new Ray(middle.clone().addScaledVector(toward, 2), toward.clone().negate());
        const hits = times(corners.length / 3, (i) =>
          ray.intersectTriangle(...corners.slice(3 * i, 3 * i + 3), true, new Vector3()),
        );
        const nearest = Math.min(...hits.flatMap((hit) => hit?.distanceTo(ray.origin) ?? []));
        expect(nearest, `${mounting} ${at}: ${middle.toArray()}`).toBeLessThan(2);
      }
    }
  }
});

test.each([0.01, 0.15, 0.5])("a thick rope is tied off outside the wall, on a knob that stands out %d m", (gap) => {
  const style = styleSchema.parse({ id: "a", radius: 0.06, bracket: { kind: "knob", size: 0.3 } });
  expect(Math.min(...placed(nearShapesOf(style).wall, [gap, 0, 0]).map(({ x }) => x))).toBeGreaterThan(-0.001);
});

// Godot 3 and the first release's runtimes draw nothing over it.
test.each(BRACKET_KINDS)("a plain %s is joined to its wall all the way to the cable", (kind) => {
  const [builder, at] = [new MeshBuilder(ROOT), [0.15, 0, 0]];
  BRACKET_SHAPES[kind](builder, { root: ROOT, at, out: outOf(ROOT, at), size: 0.2 });
  const { positions, indices } = builder.finish();
  const boxes = times(indices.length / 3, (i) =>
    new Box3().setFromPoints(times(3, (k) => new Vector3().fromArray(positions, 3 * indices[3 * i + k]))),
  );
  const joined = new Set(boxes.filter(({ min }) => min.x <= 1e-6));
  for (const box of joined) for (const other of boxes) if (other.intersectsBox(box)) joined.add(other);
  expect(joined.size).toBe(boxes.length);
});

test("a mesh has a seat for each built-in bracket, and none for a plain knob", () => {
  const built = builtOf(referenceStreet(), { style: "steampunk", mess: 0.1 });
  const { seats } = built.mesh("taut").art;
  const ends = times(seats.length / 6, (i) => built.layout.origin.map((from, k) => from + seats[6 * i + 3 + k]));
  const fixings = [...fixingsOf(built.stringing.cables)];
  expect(ends).toHaveLength(fixings.length);
  for (const [index, { at }] of fixings.entries()) expect(distance(ends[index], at)).toBeLessThan(1e-4);
  expect(builtOf(referenceStreet(), { style: "plain", mess: 0.1 }).mesh("taut").art).toBeUndefined();
});

test("no more than the cap are drawn, and none is left out within the reach until the eye has moved by the slack", () => {
  const metres = fc.integer({ min: -200, max: 200 }).map((tenths) => tenths / 10);
  const roots = fc.array(fc.tuple(metres, metres, metres), { maxLength: 500, size: "max" });
  fc.assert(
    fc.property(roots, (all) => {
      const { near, reach } = seatsNear([new Float32Array(all.flatMap((root) => [...root, ...root]))], ROOT);
      const within = (points) => points.filter((point) => distance(point, ROOT) < reach + NEAR_SLACK - 1e-3).length;
      expect(near.length).toBeLessThanOrEqual(MOST_NEAR);
      expect(within(near)).toBe(within(all));
      if (near.length < MOST_NEAR) expect(reach).toBe(NEAR_REACH);
    }),
    { seed: 1, numRuns: 30 },
  );
});
