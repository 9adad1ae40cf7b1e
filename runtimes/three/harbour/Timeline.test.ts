import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance } from "../../../shared/geometry/vector.ts";
import { seaHeight } from "../../../shared/harbour/sea.ts";
import { builtHarbour } from "../../../shared/testing/harbour.ts";
import { Timeline } from "./Timeline.ts";
import { ropeOf } from "./WinchObject.ts";

const CRANE = { id: "crane", at: [0, 30, 0], length: 5 };
const CRATE = { id: "box", recipe: "crate", at: [0, 0, 0], dent: {} };
const ball = (at, velocity = [0, 0, 0]) => ({ kind: "ball", at, velocity, mass: 50, radius: 0.3 });
const run = (way) => ({ kind: "run", winch: "crane", run: way });
const push = (velocity) => ({ kind: "push", winch: "crane", velocity });

async function playing(cell, inputs = []) {
  const { data, site } = builtHarbour(cell);
  const timeline = new Timeline(data, site);
  for (const [time, input] of inputs) timeline.send(input, time);
  timeline.viewAt(1 / 120);
  await timeline.ready;
  return timeline;
}

const stretchOf = (winch) => distance(winch.top, ropeOf(winch).at(-1)) - winch.length;

describe("a winch", () => {
  it("rests 1 cm stretched, at any length, and far from the origin", async () => {
    for (const [length, x] of [
      [1, 0],
      [5, 0],
      [20, 100_000],
    ]) {
      const buildings = [{ ...CRATE, at: [x, 0, 9] }];
      const timeline = await playing({ buildings, winches: [{ ...CRANE, at: [x, 30, 0], length }] });
      expect(stretchOf(timeline.viewAt(10).winches[0])).toBeCloseTo(0.01, 3);
    }
  });

  it("runs at 2 m/s, stops at both limits and settles there", async () => {
    const timeline = await playing({ winches: [CRANE] }, [
      [0, run(1)],
      [20, run(-1)],
    ]);
    const at = (time) => timeline.viewAt(time).winches[0];
    expect(at(2).length).toBeCloseTo(9, 6);
    expect(at(19)).toMatchObject({ length: 20, run: 0 });
    expect(stretchOf(at(19))).toBeCloseTo(0.01, 3);
    expect(at(19).tension).toBeCloseTo((Math.PI * 0.02 ** 2 * 20 * 7750 + 100) * 9.81, -1);
    expect(at(40)).toMatchObject({ length: 1, run: 0 });
    expect(stretchOf(at(40))).toBeCloseTo(0.01, 3);
  });

  it("never pushes: a load that is thrown up flies freely", async () => {
    const timeline = await playing({ winches: [CRANE] }, [[0, push([0, 5, 0])]]);
    const [start, top] = [0, 0.5].map((time) => timeline.viewAt(time).winches[0]);
    expect(top.tension).toBe(0);
    expect(top.load.at[1] - start.load.at[1]).toBeCloseTo(5 * 0.5 - 4.905 * 0.25, 0.9);
  });

  it("swings with a pendulum's period", async () => {
    const timeline = await playing({ winches: [CRANE] }, [[0, push([1, 0, 0])]]);
    const period = 2 * Math.PI * Math.sqrt(5.41 / 9.81);
    const x = (time) => timeline.viewAt(time).winches[0].load.at[0];
    expect(x(period / 4)).toBeGreaterThan(0.65);
    expect(Math.abs(x(period))).toBeLessThan(0.03);
  });

  it("follows a top that is carried away", async () => {
    const timeline = await playing({ winches: [CRANE] }, [[0, { kind: "carry", winch: "crane", to: [8, 30, 0] }]]);
    const [winch] = timeline.viewAt(3).winches;
    expect(winch.top).toEqual([8, 30, 0]);
    expect(stretchOf(winch)).toBeLessThan(0.1);
  });

  it("stays finite and on its rope whatever its settings and however it is shoved", async () => {
    const settings = fc.record({
      load: fc.constantFrom(0.1, 100, 1e6),
      loadRadius: fc.constantFrom(0.1, 0.4, 3),
      stretch: fc.constantFrom(0.001, 0.01),
      dampingShare: fc.constantFrom(0, 0.8, 10),
      density: fc.constantFrom(0, 7750),
    });
    const speed = fc.integer({ min: -15, max: 15 });
    const check = async (winch, velocity, way) => {
      const timeline = await playing({ winches: [{ ...CRANE, ...winch }] }, [
        [0, push(velocity)],
        [1, run(way)],
      ]);
      for (let time = 0; time < 6; time += 0.25) {
        const [view] = timeline.viewAt(time).winches;
        expect(view.tension).toBeGreaterThanOrEqual(0);
        expect(stretchOf(view)).toBeLessThan(1);
      }
      timeline.dispose();
    };
    await fc.assert(fc.asyncProperty(settings, fc.tuple(speed, speed, speed), fc.constantFrom(-1, 0, 1), check), {
      seed: 6,
      numRuns: 40,
    });
  }, 60_000);
});

describe("collisions", () => {
  it("dent a turned and scaled prop where the ball lands, once", async () => {
    const crate = { ...CRATE, at: [40, 0, 7], yaw: 90, scale: [2, 0.5, -1] };
    const timeline = await playing({ buildings: [crate] }, [[0, ball([40.5, 3, 6])]]);
    const [hit, ...bounces] = timeline.viewAt(3).hits.get("box");
    expect(distance(hit.at, [0.5, 2, -0.5])).toBeLessThan(0.01);
    expect(hit.normal).toEqual([0, 1, 0]);
    expect(hit.strength).toBeCloseTo(Math.sqrt((50 * 9.81 * 1.7) / 5000), 1);
    for (const bounce of bounces) expect(bounce.strength).toBeLessThan(hit.strength / 2);
  });

  it("dent a side under a fast ball, and under a swung load", async () => {
    const thrown = await playing({ buildings: [CRATE] }, [[0, ball([-4, 1.2, 0], [60, 0, 0])]]);
    expect(thrown.viewAt(0.3).hits.get("box")).toMatchObject([{ normal: [-1, 0, 0], strength: 1 }]);
    const swung = await playing({ buildings: [CRATE], winches: [{ ...CRANE, at: [2.5, 6.5, 0] }] }, [
      [0, push([-4, 0, 0])],
    ]);
    expect(swung.viewAt(1).hits.get("box")).toMatchObject([{ normal: [1, 0, 0] }]);
  });

  it("leave no mark under a load that only lies there", async () => {
    const timeline = await playing({ buildings: [CRATE], winches: [{ ...CRANE, at: [0, 6, 0] }] });
    const view = timeline.viewAt(5);
    expect(view.hits.size).toBe(0);
    expect(view.winches[0].load.at[1]).toBeCloseTo(2.4, 1);
  });

  it("hold a ball on the quay, on a boat's deck and on the sea's bed", async () => {
    const sea = { id: "sea", at: [0, -1, 20], size: [30, 30], waveSize: [0.05, 0.3, 0.05] };
    const boat = { id: "boat", recipe: "boat", at: [0, -1, 20], float: { length: 6, width: 2, tiltSeverity: 0 } };
    const drops = [
      [0, 2, 0],
      [0, 2, 20],
      [8, 2, 20],
    ].map((at) => [0, ball(at)]);
    const timeline = await playing({ seas: [sea], buildings: [boat] }, drops);
    const heights = timeline.viewAt(6).balls.map(({ at }) => at[1] - 0.3);
    const deck = seaHeight({ ...sea, velocity: [0.2, 0.12] }, 0, 20, 6) + 1;
    for (const [i, height] of [0, deck, -4].entries()) expect(heights[i]).toBeCloseTo(height, 1);
  });
});

describe("play", () => {
  const cell = { buildings: [CRATE], winches: [{ ...CRANE, at: [2.5, 6.5, 0] }] };
  const inputs = [
    [0.5, push([-5, 0, 1])],
    [1, ball([0.2, 6, 0])],
    [3, run(-1)],
    [6.5, ball([0, 5, 0.4])],
  ];

  it("gives the same result at 30 and at 144 frames a second", async () => {
    const results = [];
    for (const rate of [30, 144]) {
      const timeline = await playing(cell);
      for (let frame = 0; frame < 8 * rate; frame++) {
        timeline.viewAt(frame / rate);
        for (const [time, input] of inputs) if (time * rate === frame) timeline.send(input, time);
      }
      results.push(timeline.viewAt(8));
    }
    expect(results[0].hits.get("box").length).toBeGreaterThan(2);
    expect(results[1]).toEqual(results[0]);
  });

  it("can be wound back, past a checkpoint too, and plays the same again", async () => {
    const timeline = await playing(cell, inputs);
    const [early, late, last] = [2, 7, 12].map((time) => timeline.viewAt(time));
    expect([7, 12, 2, 12].map((time) => timeline.viewAt(time))).toEqual([late, last, early, last]);
    timeline.send({ kind: "mend", building: "box" }, 12);
    expect(timeline.viewAt(12).hits.size).toBe(0);
  });
});
