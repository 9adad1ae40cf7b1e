import { expect, test } from "vitest";
import { isBurst, lightLevel, stepAt } from "../shader/sparks.ts";
import { damageRoll } from "../stringing/states.ts";
import { builtOf } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";

const lit = (built) => built.liveEnds("broken").flatMap(({ cable, light }) => (light ? cable : []));
const cableOf = (built, id) => built.stringing.cables.find((cable) => cable.id === id);

test("the two lights go to the lowest rolls by the street", () => {
  const built = builtOf(referenceStreet());
  const byStreet = built.liveEnds("broken").filter(({ at }) => Math.abs(at[2]) <= 7 && at[1] < 1);
  const byRoll = byStreet.map(({ cable }) => cableOf(built, cable)).sort((p, q) => damageRoll(p) - damageRoll(q));
  expect(lit(built).sort()).toEqual([byRoll[0].id, byRoll[1].id].sort());
  expect(built.liveEnds("slack")).toEqual([]);
});

test("the designer's choices come first, and never make more than two lights", () => {
  const built = builtOf(referenceStreet());
  const hidden = built
    .liveEnds("broken")
    .filter(({ at }) => Math.abs(at[2]) > 8)
    .slice(0, 3);
  expect(hidden).toHaveLength(3);
  const cables = hidden.map(({ cable: id }) => ({
    id,
    from: cableOf(built, id).from.id,
    to: cableOf(built, id).to.id,
    light: true,
  }));
  const withOne = lit(builtOf(referenceStreet(), { cables: cables.slice(0, 1) }));
  expect(withOne).toHaveLength(2);
  expect(withOne).toContain(cables[0].id);
  expect(lit(builtOf(referenceStreet(), { cables })).map((id) => cables.some((each) => each.id === id))).toEqual([
    true,
    true,
  ]);
});

test("45% of twenty steps a second are bursts, and the light is bright on those alone", () => {
  const steps = [...Array(20_000).keys()];
  expect(steps.map((step) => stepAt(step / 20))).toEqual(steps);
  for (const phase of [0, 1, 65_535]) {
    const bursts = steps.filter((step) => isBurst(phase, step));
    expect(Math.abs(bursts.length / steps.length - 0.45)).toBeLessThan(0.012);
    expect(steps.filter((step) => lightLevel(phase, step, false) > 0.1)).toEqual(bursts);
  }
});
