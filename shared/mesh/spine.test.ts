import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Style, styleSchema } from "../format/style.ts";
import { type Catenary, pointAt } from "../geometry/catenary.ts";
import { add, clamp, distance, dot, mix, scale, subtract, type Vec3 } from "../geometry/vector.ts";
import { BUILT_IN_STYLES } from "../layout/builtIn.ts";
import type { Layout } from "../layout/layout.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { SAG_BANDS } from "../stringing/states.ts";
import { builtOf, facingWalls } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { verticesOf } from "../testing/vertices.ts";
import { times } from "../util/times.ts";
import { cableMesh } from "./cableMesh.ts";

const BARE = styleSchema.parse({ id: "bare" });
/** Wander leaves the curve on purpose, and the rest, a bracket's drip loop too, only adds to the cable's own tube. */
const coreOnly = (style: Style): Style => ({
  ...style,
  wander: undefined,
  glow: undefined,
  strands: [],
  hangers: [],
  bracket: BARE.bracket,
});
const STYLES = [BARE, ...BUILT_IN_STYLES];

/** The middles of the rings of one whole cable, read back from its mesh. */
function centreLine(shape: CableShape, style: Style, layout: Layout): Vec3[] {
  const vertices = verticesOf(cableMesh([shape], coreOnly(style), layout), layout.origin);
  const tube = vertices.filter(({ kind }) => kind === "cable").map(({ at }) => at);
  const { sides } = style;
  return times(tube.length / sides, (i) => scale(tube.slice(i * sides, (i + 1) * sides).reduce(add), 1 / sides));
}

function distanceToLeg(p: Vec3, a: Vec3, b: Vec3): number {
  const way = subtract(b, a);
  return distance(p, mix(a, b, clamp(dot(subtract(p, a), way) / dot(way, way), 0, 1)));
}

function deviation(line: Vec3[], curve: Catenary): number {
  const gap = (p: Vec3): number => Math.min(...times(line.length - 1, (i) => distanceToLeg(p, line[i], line[i + 1])));
  return Math.max(...times(301, (i) => gap(pointAt(curve, i / 300))));
}

function hung(style: Style, span: number, rise: number, sag: number): { line: Vec3[]; curve: Catenary } {
  const project = facingWalls(span, 18, {
    mess: 0,
    cables: [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", sag }],
  });
  project.cells[0].buildings[1].at[1] = rise;
  const { shapes, layout } = builtOf(project);
  const [shape] = shapes("slack");
  return { line: centreLine(shape, style, layout), curve: shape.curve };
}

describe.for(STYLES)("a whole cable in $id", (style) => {
  test("is within 3 cm of its catenary on the reference street", { timeout: 60_000 }, async ({ annotate }) => {
    const { shapes, layout } = builtOf(referenceStreet(), { style: style === BARE ? "plain" : style.id });
    const whole = [shapes("taut"), shapes("slack"), shapes("broken")].flat().filter(({ form }) => form === "whole");
    const worst = Math.max(...whole.map((shape) => deviation(centreLine(shape, style, layout), shape.curve)));
    await annotate(`${(worst * 1000).toFixed(1)} mm`);
    expect(whole.length).toBeGreaterThan(900);
    expect(worst).toBeLessThanOrEqual(0.03);
  });

  test("is within 3 cm of its catenary, level or steep, flat or deep", { timeout: 60_000 }, () => {
    const between = (min: number, max: number) =>
      fc.integer({ min: min * 1000, max: Math.round(max * 1000) }).map((n) => n / 1000);
    const isClose = (span: number, rise: number, sag: number): void => {
      const { line, curve } = hung(style, span, rise, sag);
      expect(deviation(line, curve)).toBeLessThanOrEqual(0.03);
      expect(distance(line[0], curve.a) + distance(line[line.length - 1], curve.b)).toBeLessThan(1e-4);
    };
    // Knots take even steps along the cable, which cut the tight bend of a sag deeper than the style's own.
    const sags = between(0, style.knots ? SAG_BANDS.fallen[1] * style.sagScale : 0.6);
    fc.assert(fc.property(between(0.5, 30), between(-15, 15), sags, isClose), { seed: 8, numRuns: 300 });
  });

  test("gets more segments when it is longer or deeper", () => {
    const segments = (span: number, sag: number): number => hung(style, span, 0, sag).line.length - 1;
    expect(segments(28, 0.1)).toBeGreaterThan(segments(7, 0.1));
    expect(segments(20, 0.4)).toBeGreaterThan(segments(20, 0.02));
  });
});

const EVEN_STYLES = STYLES.filter(({ knots, taper }) => !knots && !taper);

test("some styles have neither knots nor a taper", () => expect(EVEN_STYLES.length).toBeGreaterThan(0));

test.for(EVEN_STYLES)("a straight cable in $id gets only the four segments that its sway needs", (style) => {
  expect([3, 30].map((span) => hung(style, span, 2, 0).line.length - 1)).toEqual([4, 4]);
});
