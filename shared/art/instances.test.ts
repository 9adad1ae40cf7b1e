import fc from "fast-check";
import { Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import { STATES } from "../format/cell.ts";
import { styleSchema } from "../format/style.ts";
import { polylineEnters } from "../geometry/solid.ts";
import { distance } from "../geometry/vector.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import { ART, FESTIVAL, streetOfStyles } from "../testing/art.ts";
import { builtOf, facingWalls } from "../testing/build.ts";
import { instancesOf, rotationOf } from "./instances.ts";
import { linksNear, MOST_LINKS } from "./links.ts";

const FITS = new Map([
  [ART.lamp, { width: 0.6, depth: 0.5, triangles: 1 }],
  [ART.sign, { width: 2, depth: 0.05, triangles: 1 }],
  [ART.hook, { width: 0.5, depth: 0.9, triangles: 1 }],
]);

const street = (style = {}, mess = 0.3) => builtOf(streetOfStyles([{ ...FESTIVAL, ...style }], { mess }));
const placed = (built, state) => instancesOf(built.mesh(state).art?.mounts ?? [], FITS);
const hung = (built, state) => placed(built, state).filter(({ cable }) => cable);

/** A point of a model's box, as three fractions, in the world. */
function pointOf({ model, at, rotation, scale }, [x, y, z]) {
  const { width, depth } = FITS.get(model);
  const local = new Vector3((x - 0.5) * width, y - 1, (z - 0.5) * depth).multiplyScalar(scale[1]);
  return local
    .applyQuaternion(new Quaternion(...rotation))
    .add(new Vector3(...at))
    .toArray();
}
const cornersOf = (instance) => [0, 1, 2, 3, 4, 5, 6, 7].map((i) => pointOf(instance, [i & 1, (i >> 1) & 1, i >> 2]));

function gapTo(points, p) {
  const gaps = points.slice(1).map((b, i) => {
    const [from, way] = [
      new Vector3(...p).sub(new Vector3(...points[i])),
      new Vector3(...b).sub(new Vector3(...points[i])),
    ];
    return from.distanceTo(way.multiplyScalar(Math.min(1, Math.max(0, from.dot(way) / way.lengthSq()))));
  });
  return Math.min(...gaps);
}

function pinned(hangers, { reversed = false, style = {}, fate = undefined } = {}) {
  const ends = ["a/wall/hook", "b/wall/hook"];
  const [from, to] = reversed ? ends.toReversed() : ends;
  const whole = facingWalls(12, 6, { mess: 0, cables: [{ id: "pin", from, to, hangers, fate }] });
  return builtOf({ ...whole, styles: [styleSchema.parse({ id: "plain", ...style })] });
}

test("a rotation takes the world's axes to the given ones", () => {
  const part = fc.integer({ min: -3, max: 3 });
  fc.assert(
    fc.property(
      fc.tuple(part, part, part, part).filter((parts) => parts.some(Boolean)),
      (parts) => {
        const turn = new Quaternion(...parts).normalize();
        const axes = [0, 1, 2].map((axis) => new Vector3().setComponent(axis, 1).applyQuaternion(turn).toArray());
        expect(Math.abs(new Quaternion(...rotationOf(...axes)).dot(turn))).toBeCloseTo(1, 9);
      },
    ),
    { seed: 1 },
  );
});

test("models hang upright by their hook, move as their cable does, and enter no box", () => {
  const hook = [0.2, 0.9, 0.5];
  const built = street({ hangers: [{ ...FESTIVAL.hangers[0], model: ART.sign, hook, turn: 30, every: 1 }] });
  for (const state of ["taut", "slack"]) {
    const shapes = new Map(built.shapes(state).map((shape) => [shape.cable.id, shape]));
    const models = hung(built, state);
    expect(models.length).toBeGreaterThan(500);
    expect(models.length, "some are too wide for their place").toBeLessThan(
      built.mesh(state).art.mounts.filter(({ cable }) => cable).length,
    );
    for (const model of models) {
      const { cable, pieces } = shapes.get(model.cable);
      expect(gapTo(pieces[0].points, pointOf(model, hook))).toBeLessThan(0.045);
      expect(pointOf(model, [0.5, 1, 0.5])[1] - pointOf(model, [0.5, 0, 0.5])[1]).toBeCloseTo(0.5, 6);
      expect(model.phase).toBe(phaseOf(cable));
      expect(model.sway).toBeLessThanOrEqual(FESTIVAL.sway);
      expect(polylineEnters(built.layout.boxes.items, cornersOf(model))).toBe(false);
    }
    expect(Math.max(...models.map(({ sway }) => sway))).toBeCloseTo(FESTIVAL.sway, 2);
  }
});

test("models stay on a tail, and lie unlit beside a fallen cable", () => {
  const built = street();
  const key = ({ cable, along }) => `${cable} ${along}`;
  const whole = new Set(built.mesh("taut").art.mounts.map(key));
  const shapes = new Map(built.shapes("fallen").map((shape) => [shape.cable.id, shape]));
  const inForm = (form) => hung(built, "fallen").filter(({ cable }) => shapes.get(cable).form === form);
  for (const form of ["parted", "lying"]) {
    expect(inForm(form).length).toBeGreaterThan(40);
    for (const model of inForm(form)) {
      expect(whole).toContain(key(model));
      expect(model.lit).toBe(form === "parted");
      expect(gapTo(shapes.get(model.cable).pieces[0].points, model.at)).toBeLessThan(0.2);
      expect(Math.min(...cornersOf(model).map(([, y]) => y))).toBeGreaterThan(-0.05);
    }
  }
  const onStreet = inForm("lying").filter(({ at }) => at[1] < 0.2);
  expect(onStreet.length).toBeGreaterThan(40);
  for (const model of onStreet) expect(Math.min(...cornersOf(model).map(([, y]) => y))).toBeLessThan(0.04);
  expect(inForm("parted").some(({ jerk }) => jerk > 0)).toBe(true);
});

test("the models of a row share it by weight, each at its own size", () => {
  const otherModels = [
    { model: ART.sign, weight: 1, size: 0.1 },
    { model: ART.hook, weight: 0 },
  ];
  const models = hung(street({ hangers: [{ ...FESTIVAL.hangers[0], every: 1, weight: 3, otherModels }] }), "taut");
  const signs = models.filter(({ model }) => model === ART.sign);
  expect(signs.length / models.length).toBeCloseTo(0.25, 1);
  expect(new Set(models.map(({ model, scale }) => `${model} ${scale[1]}`))).toEqual(
    new Set([`${ART.lamp} 0.5`, `${ART.sign} 0.1`]),
  );
});

test("a model that is hung by hand is measured from its entry's first end, and a row makes way for it", () => {
  const hangers = [{ id: "sign", model: ART.sign, along: 0.25, size: 1 }];
  expect(hung(pinned(hangers), "taut").map(({ at }) => at[0])).toEqual([expect.closeTo(3, 1)]);
  expect(hung(pinned(hangers, { reversed: true }), "taut").map(({ at }) => at[0])).toEqual([expect.closeTo(9, 1)]);
  const [sign, ...row] = hung(
    pinned(hangers, { style: { hangers: [{ ...FESTIVAL.hangers[0], every: 0.5 }] } }),
    "taut",
  );
  expect(row.length).toBeGreaterThan(12);
  expect(Math.min(...row.map(({ at }) => distance(at, sign.at)))).toBeGreaterThan(1.2);
});

test.each([0, 0.05, 0.5, 0.95, 1])("one that is hung by hand at %d is in every state", (along) => {
  const built = pinned([{ id: "sign", model: ART.sign, along }], { fate: "break" });
  expect(STATES.map((state) => hung(built, state).length)).toEqual([1, 1, 1, 1]);
});

test("a bracket has its back on the wall and faces out, in every state", () => {
  const built = pinned([], { style: { bracket: FESTIVAL.bracket }, fate: "break" });
  const close = (point) => point.map((value) => expect.closeTo(value, 6));
  for (const state of STATES) {
    const ends = placed(built, state).map((bracket) => [0, 1].map((z) => pointOf(bracket, [0.5, 0.5, z])));
    expect(ends).toEqual([
      [close([0, 6, 0]), close([0.18, 6, 0])],
      [close([12, 6, 0]), close([11.82, 6, 0])],
    ]);
  }
});

test("a chain's links join up near the eye, and keep to their cap by reaching less far", () => {
  const [chain] = pinned([], { style: { body: "chain" } }).mesh("taut").art.chains;
  const { lengths, reach } = linksNear([chain], [6, 2, 0], 15);
  expect(reach).toBeCloseTo(15);
  const ends = lengths.map(({ at, rotation, scale }) =>
    new Vector3(0, 0, 16 * scale[2])
      .applyQuaternion(new Quaternion(...rotation))
      .add(new Vector3(...at))
      .toArray(),
  );
  expect(lengths).toHaveLength(50);
  for (const [i, end] of ends.entries()) expect(distance(end, lengths[i + 1]?.at ?? [12, 6, 0])).toBeLessThan(1e-6);
  expect(linksNear([chain], [6, 2, 40], 15).lengths).toEqual([]);

  const crowded = linksNear(street({ body: "chain", radius: 0.015 }, 1).mesh("taut").art.chains, [24, 2, 0], 15);
  expect(crowded.lengths).toHaveLength(MOST_LINKS / 4);
  expect(crowded.reach).toBeGreaterThan(6);
  expect(crowded.reach).toBeLessThan(15);
});
