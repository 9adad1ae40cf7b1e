import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { STATES } from "../format/cell.ts";
import { BRACKET_KINDS, HANGER_KINDS, styleSchema } from "../format/style.ts";
import { containsPoint } from "../geometry/solid.ts";
import { distance } from "../geometry/vector.ts";
import { BUILT_IN_STYLES } from "../layout/builtIn.ts";
import { phaseOf } from "../shapes/liveEnds.ts";
import { builtOf, facingWalls, recipe } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { verticesOf } from "../testing/vertices.ts";
import { triangleCount } from "./meshBuilder.ts";

const pin = (choice = {}) => ({ mess: 0, cables: [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", ...choice }] });
const styled = (project, style) =>
  builtOf({ ...project, styles: [styleSchema.parse({ ...style, id: "plain", poleEvery: 0 })] });
const read = (built, state) => verticesOf(built.mesh(state), built.layout.origin);
const ofKind = (vertices, wanted) => vertices.filter(({ kind }) => kind === wanted);

describe("on the reference street", () => {
  const budgets = { plain: 26_000, steampunk: 45_000 };
  const styles = ["plain", ...BUILT_IN_STYLES.map(({ id }) => id)];
  test.for(styles)("%s keeps to its triangles in every state", { timeout: 60_000 }, async (style, { annotate }) => {
    const built = builtOf(referenceStreet(), { style });
    const counts = STATES.map((state) => triangleCount(built.mesh(state)));
    await annotate(counts.join(", "));
    expect(built.stringing.cables.length).toBeGreaterThan(350);
    expect(Math.max(...counts)).toBeLessThan(budgets[style] ?? 150_000);
  });

  test("every tail has twelve streaks and a glow at its tip, with its live end's phase", () => {
    const built = builtOf(referenceStreet());
    const sparks = ofKind(read(built, "broken"), "spark").filter(({ place }) => place < 4 * 13);
    const ends = built.liveEnds("broken");
    expect(ends.length).toBeGreaterThan(0);
    expect(ends).toHaveLength(built.shapes("broken").filter(({ form }) => form === "parted").length);
    expect(sparks).toHaveLength(ends.length * 13 * 3);
    for (const end of ends) {
      const own = sparks.filter(({ at, phase }) => phase === end.phase && distance(at, end.at) < 1e-4);
      expect(new Set(own.map(({ place }) => place >> 2)).size).toBe(13);
      expect(own.every(({ jerk }) => jerk === 1)).toBe(true);
    }
    expect(ofKind(read(built, "slack"), "spark")).toEqual([]);
  }, 60_000);

  test("every cable ends in a bracket", () => {
    const built = builtOf(referenceStreet(), { mess: 0.3 });
    const brackets = ofKind(read(built, "fallen"), "hanger");
    for (const { at } of built.stringing.cables.flatMap(({ from, to }) => [from, to])) {
      expect(brackets.some((vertex) => distance(vertex.at, at) < 0.06)).toBe(true);
    }
  }, 60_000);
});

test("a cable sways most in its middle and not at its fixings, and carries its radius and phase", () => {
  const built = styled(facingWalls(20, 10, pin()), { radius: 0.02 });
  const cable = ofKind(read(built, "slack"), "cable");
  expect(cable.filter(({ at }) => at[0] < 0.1 || at[0] > 19.9).map(({ sway }) => sway)).toEqual(Array(6).fill(0));
  expect(Math.max(...cable.map(({ sway }) => sway))).toBeGreaterThan(0.98);
  expect(new Set(cable.map(({ phase }) => phase))).toEqual(new Set([phaseOf(built.stringing.cables[0])]));
  expect(cable[0].radius).toBeCloseTo(0.02, 3);
});

test("each array of a mesh has its own buffer of exactly its size, which later meshes leave alone", () => {
  const built = styled(facingWalls(20, 10, pin({ fate: "break" })), {});
  const first = built.mesh("slack");
  const copy = structuredClone(first);
  const arrays = [first, built.mesh("broken")].flatMap(Object.values);
  expect(new Set(arrays.map(({ buffer }) => buffer)).size).toBe(12);
  for (const { buffer, byteLength } of arrays) expect(buffer.byteLength).toBe(byteLength);
  expect(first).toEqual(copy);
});

test("only the last 2.5 m of a tail jerk", () => {
  const cable = ofKind(
    read(styled(facingWalls(20, 10, pin({ fate: "break" })), { tolerance: 0.004 }), "broken"),
    "cable",
  );
  const length = Math.max(...cable.map(({ place }) => place));
  const jerking = cable.filter(({ jerk }) => jerk > 0).map(({ place }) => (length - place) / 32);
  expect(Math.max(...jerking)).toBeGreaterThan(1.5);
  expect(Math.max(...jerking)).toBeLessThanOrEqual(2.5);
});

test.each(HANGER_KINDS)("a %s follows its cable, whole or parted", (kind) => {
  const project = facingWalls(20, 10, pin({ fate: "break" }));
  const built = styled(project, { hangers: [{ kind, every: 1, size: 0.2 }] });
  for (const state of ["slack", "broken"]) {
    const bare = new Set(read(styled(project, {}), state).map(({ at }) => `${at}`));
    const hangers = read(built, state).filter(({ at }) => !bare.has(`${at}`));
    const line = built.shapes(state)[0].pieces.flatMap(({ points }) => points);
    expect(hangers.length).toBeGreaterThan(20);
    for (const { at } of hangers) expect(Math.min(...line.map((point) => distance(point, at)))).toBeLessThan(2);
    expect(hangers.some(({ sway }) => sway > 0.5)).toBe(true);
    expect(hangers.some(({ jerk }) => jerk > 0)).toBe(state === "broken");
  }
});

test("a small lantern keeps its radius, by which it fades from afar, and a large one has ribs instead", () => {
  const radiiOf = (size) => {
    const built = styled(facingWalls(20, 10, pin()), { hangers: [{ kind: "lantern", every: 2, size, glows: true }] });
    return ofKind(read(built, "taut"), "glowing").map(({ radius }) => radius);
  };
  expect(Math.max(...radiiOf(0.1))).toBeCloseTo(0.046, 2);
  expect(Math.min(...radiiOf(0.5))).toBeGreaterThan(0.7);
});

describe("over a roof just beneath the cable", () => {
  const shed = recipe("shed", [{ id: "box", at: [10, 0, 0], size: [8, 9.5, 6] }], "prop");
  const [open, tight] = [[], [shed]].map((others) => facingWalls(20, 10, pin({ sag: 0.01 }), others));
  const inShed = (built) => {
    const box = built.layout.boxes.items.find(({ id }) => id === "shed/box");
    return read(built, "taut").filter(({ at }) => containsPoint(box, at));
  };

  test("hangers that would enter it are left out", () => {
    const style = { hangers: [{ kind: "lantern", every: 1, size: 0.6 }] };
    const [all, some] = [open, tight].map((project) => styled(project, style));
    expect(inShed(some)).toEqual([]);
    const share = triangleCount(some.mesh("taut")) / triangleCount(all.mesh("taut"));
    expect(share).toBeGreaterThan(0.4);
    expect(share).toBeLessThan(0.75);
  });

  test("wander and drooping strands narrow", () => {
    const style = { wander: { amount: 1.5 }, strands: [{ droop: 2 }] };
    const width = (built) =>
      Math.max(...read(built, "taut").map(({ at }) => (Math.abs(at[0] - 10) < 3.5 ? Math.abs(at[2]) : 0)));
    expect(inShed(styled(tight, style))).toEqual([]);
    expect(width(styled(open, style))).toBeGreaterThan(0.6);
    expect(width(styled(tight, style))).toBeLessThan(0.35);
  });
});

/** Models and pictures are not in the mesh. */
const OF_FILES = ["model", "hook", "otherModels", "texture", "normalMap"];

/** Any value that the schema allows, leaning to its limits. */
function anyOf(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === "object") {
    const entries = Object.entries(schema.properties)
      .filter(([key]) => !OF_FILES.includes(key))
      .map(([key, child]) => [key, anyOf(child)]);
    return fc.record(Object.fromEntries(entries), { requiredKeys: [] });
  }
  if (schema.type === "array") return fc.array(anyOf(schema.items), { maxLength: schema.maxItems });
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "string") return fc.constant("#123456");
  const [least, most] = [schema.minimum ?? 1e-6, schema.maximum];
  return fc.constantFrom(least, most, Math.max(least, Math.floor((least + most) / 2)));
}

test("any style gives a finite, bounded mesh, even on an upright or a very long cable", () => {
  const upright = facingWalls(0, 10, pin({ fate: "break" }));
  upright.cells[0].buildings[1].at[1] = 6;
  const projects = [facingWalls(20, 10, pin({ fate: "break" })), facingWalls(3000, 10, pin()), upright];
  const check = (style, project, state) => {
    const built = styled(project, style);
    const { positions, normals, colors, uv0, uv1, indices } = built.mesh(state);
    expect(triangleCount(built.mesh(state))).toBeLessThan(20_000 + 3_500 * built.style.sides);
    expect([positions, normals].every((values) => values.every(Number.isFinite))).toBe(true);
    expect(colors.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect([uv0, uv1].every((uv) => uv.every((x) => Number.isInteger(x) && x >= -2047 && x <= 2048))).toBe(true);
    expect(indices.every((index) => index < positions.length / 3)).toBe(true);
    const isUnit = (i) => Math.abs(Math.hypot(normals[i], normals[i + 1], normals[i + 2]) - 1) < 1e-4;
    expect(normals.every((_, i) => i % 3 > 0 || isUnit(i))).toBe(true);
  };
  const styles = anyOf(z.toJSONSchema(styleSchema));
  fc.assert(fc.property(styles, fc.constantFrom(...projects), fc.constantFrom(...STATES), check), {
    seed: 4,
    numRuns: 150,
  });
}, 120_000);

test.each(BRACKET_KINDS)("a %s bracket stands still at its fixing", (kind) => {
  const brackets = ofKind(read(styled(facingWalls(20, 10, pin()), { bracket: { kind, size: 0.2 } }), "taut"), "hanger");
  const near = (end) => brackets.filter(({ at }) => distance(at, end) < 0.25).length;
  expect([near([0, 10, 0]), near([20, 10, 0])]).toEqual([brackets.length / 2, brackets.length / 2]);
  expect(Math.max(...brackets.map(({ sway }) => sway))).toBe(0);
});
