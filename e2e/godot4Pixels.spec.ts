import { STATES } from "../shared/format/cell.ts";
import { seaHeight } from "../shared/harbour/sea.ts";
import { recipeMesh } from "../shared/mesh/recipeMesh.ts";
import { isBurst, lightLevel } from "../shared/shader/sparks.ts";
import { builtOf } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { differingPixels, expect, readJson } from "./support/editor.ts";
import { needGodot, RENDERERS, runScript, scriptOf } from "./support/godot.ts";
import { oneBreak, test, WIRE } from "./support/godotGame.ts";

needGodot();

const SIZE = 192;
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const channel = ({ data }, x, y, index) => data[(y * SIZE + x) * 4 + index];
const PLACES = range(0, SIZE * SIZE).map((index) => [index % SIZE, Math.floor(index / SIZE)]);
const brighter = (first, second, index, by = 40) =>
  PLACES.filter(([x, y]) => channel(first, x, y, index) - channel(second, x, y, index) > by);

/** For each column, how much darker than the sky its darkest pixel is. */
const contrasts = (picture) =>
  range(20, SIZE - 20).map(
    (x) => channel(picture, x, 4, 1) - Math.min(...range(60, 130).map((y) => channel(picture, x, y, 1))),
  );

for (const renderer of RENDERERS) {
  test(`${renderer} draws the states, thin cables, buildings, wires, sparks and the sea`, ({ game }) => {
    const { phase } = readJson(game, "break.cell.json").liveEnds.find(({ state }) => state === "broken");
    const steps = [true, false].map((burst) => range(0, 20).find((step) => isBurst(phase, step) === burst));
    const [sea] = readJson(game, "quay.cell.json").seas;
    // Ten hours into a game.
    const seaTime = 36_000.3;
    const tops = [-55.5, -45.5, -35.5].map((x, i) => [x, seaHeight(sea, x, 20.5 + 7 * i, seaTime), 20.5 + 7 * i]);
    const smoothing = ["msaa", ...(renderer === "forward_plus" ? ["taa", "fsr2"] : []), "none"];
    const input = { steps, smoothing, seaTime, tops, wire: WIRE };
    const { report, picture } = runScript(game, scriptOf("pixels"), input, { renderer });
    const differing = (first, second) => differingPixels(picture(first), picture(second));

    const street = builtOf(referenceStreet());
    for (const [index, state] of STATES.entries()) {
      expect.soft(report.triangles[state]).toBe(street.mesh(state).indices.length / 3);
      for (const other of STATES.slice(index + 1)) expect.soft(differing(state, other), other).toBeGreaterThan(500);
    }
    expect.soft(report.draw_calls).toBe(1);
    expect.soft(differing("taut", "later"), "it sways").toBeGreaterThan(100);
    expect.soft(differing("taut", "again"), "a time gives one picture").toBe(0);
    expect.soft(differing("nothing", "from-150")).toBeGreaterThan(30);
    expect.soft([differing("nothing", "from-260"), differing("nothing", "no-distance")]).toEqual([0, 0]);

    for (const mode of smoothing) {
      const found = contrasts(picture(`thin-${mode}`)).sort((a, b) => a - b);
      expect.soft(found[0], `the faintest part of a thin cable, with ${mode}`).toBeGreaterThan(10);
    }

    const paint = recipeMesh(builtOf(oneBreak()).layout.buildings[0].resolved).colors[0];
    const srgb = 255 * (1.055 * paint ** (1 / 2.4) - 0.055);
    for (const wall of ["wall", "live-wall"])
      expect.soft(Math.abs(channel(picture(wall), 96, 96, 0) - srgb), `the colour of the ${wall}`).toBeLessThan(6);
    expect.soft(brighter(picture("wire-on"), picture("wire-off"), 0).length).toBeGreaterThan(50);

    const tipRow = SIZE / 2 + (0.5 * 469.2) / 7;
    const top = Math.min(
      ...brighter(picture(`sparks-${steps[0]}`), picture(`sparks-${steps[1]}`), 0, 100).map(([, y]) => y),
    );
    expect.soft(tipRow - top, "a burst's height").toBeGreaterThan(55);
    expect.soft(tipRow - top, "a burst's height").toBeLessThan(80);
    const [pool, glimmer] = steps.map(
      (step) => brighter(picture(`lit-${step}`), picture(`sparks-${step}`), 2, 60).length,
    );
    expect.soft(pool, "the pool of light").toBeGreaterThan(Math.max(1500, 3 * glimmer));
    expect
      .soft(report.lights)
      .toEqual(steps.map((step) => [expect.closeTo(lightLevel(phase, step, false), 4), 4.5, false]));

    expect.soft(brighter(picture("glass"), picture("glass-dead"), 0).length, "the halo").toBeGreaterThan(1000);
    const holes = brighter(picture("glass-first"), picture("glass"), 2, 80);
    expect.soft(holes.length, "holes in the glass").toBeLessThan(20);

    expect(report.sea, "each top is drawn within 1 mm").toEqual(tops.flatMap(() => [false, true]));
  });
}
