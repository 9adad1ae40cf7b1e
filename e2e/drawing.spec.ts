import { join } from "node:path";
import { cellSchema } from "../shared/format/cell.ts";
import { recipeSchema } from "../shared/format/recipe.ts";
import { styleSchema } from "../shared/format/style.ts";
import { SHADER_COMMON, SHADER_UNIFORMS } from "../shared/shader/body.ts";
import { isBurst, sparkHash } from "../shared/shader/sparks.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { differingPixels, expect, test, writeProject } from "./support/editor.ts";

/** Three pairs of masts, far apart, each with a cable that breaks. The first two have the lights. */
function masts(style, wires = []) {
  const fixings = [{ id: "top", kind: "wallTop", at: [0.5, 1, 0.5], offset: [0, 0.1, 0] }];
  const parts = [{ id: "mast", at: [0, 0, 0], size: [0.2, 6, 0.2], fixings }];
  const rows = [0, 1, 2];
  const cell = cellSchema.parse({
    ...{ version: 1, id: "yard", style: "test", mess: 0, seed: 1, wires },
    buildings: rows.flatMap((row) =>
      ["a", "b"].map((end, i) => ({ id: end + row, recipe: "mast", at: [row * 200 + i * 16, 0, 0] })),
    ),
    streets: [
      {
        id: "road",
        points: [
          [-20, 0],
          [440, 0],
        ],
        width: 12,
      },
    ],
    cables: rows.map((row) => ({
      id: `c${row}`,
      from: `a${row}/mast/top`,
      to: `b${row}/mast/top`,
      fate: "break",
      light: row < 2,
    })),
  });
  const recipes = [recipeSchema.parse({ version: 1, id: "mast", kind: "prop", parts })];
  return { name: "Masts", styles: [styleSchema.parse({ id: "test", ...style })], recipes, cells: [cell] };
}

/** The editor with a game's view: 720 px high and 75 degrees, with nothing laid over the picture. */
async function gameView(launch, folder, project) {
  const editor = await launch(writeProject(join(folder, "project"), project), { size: [1100, 900] });
  await editor.page
    .getByLabel("Viewport")
    .evaluate(({ style }) => Object.assign(style, { height: "720px", flex: "none" }));
  await editor.press("H");
  await expect.poll(async () => (await editor.picture()).height, { timeout: 30_000 }).toBe(720);
  await editor.probe((probe) => probe.setFieldOfView(75));
  await editor.page
    .getByRole("toolbar", { name: "Play clock" })
    .evaluate((bar) => bar.style.setProperty("opacity", "0"));
  return editor;
}

async function pictureAt(editor, step) {
  await editor.probe((probe, time) => probe.seek(time), step / 20);
  return editor.picture();
}

async function pixelOf(editor, point) {
  const box = await editor.page.getByLabel("Viewport").locator("canvas").first().boundingBox();
  const [x, y] = await editor.probe((probe, at) => probe.toWindow(at), point);
  return [Math.floor(x - box.x), Math.floor(y - box.y)];
}

const rgb = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
const change = (a, b, x, y) => Math.max(...rgb(a, x, y).map((value, i) => Math.abs(value - rgb(b, x, y)[i])));
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
const liveEnds = async (editor) =>
  (await editor.probe((probe) => probe.built().liveEnds("broken"))).sort((p, q) => p.at[0] - q.at[0]);

test("a live end bursts, lights the paving in step, and can be calmed", async ({ launch, scratch }) => {
  const editor = await gameView(launch, scratch, masts({ sway: 0 }));
  await editor.press("3");
  const [lit, , unlit] = await liveEnds(editor);
  expect([lit.light, unlit.light]).toEqual([true, false]);
  const standBefore = ({ at: [x, , z] }) => editor.lookFrom([x, 1.6, z + 7], [x, 1.6, z]);

  await test.step("a burst at 7 m in daylight is 60 to 80 px tall", async () => {
    await standBefore(unlit);
    const [x, y] = await pixelOf(editor, unlit.at);
    const steps = range(0, 60);
    const quiet = await pictureAt(
      editor,
      steps.find((step) => !isBurst(unlit.phase, step)),
    );
    const heights = [];
    for (const step of steps.filter((each) => isBurst(unlit.phase, each)).slice(0, 6)) {
      const burst = await pictureAt(editor, step);
      const rows = range(y - 150, y + 60).filter((row) =>
        range(x - 45, x + 45).some((column) => change(quiet, burst, column, row) > 24),
      );
      heights.push(rows.at(-1) - rows[0] + 1);
    }
    console.log(`Burst heights: ${heights.join(", ")} px`);
    expect(heights).toHaveLength(6);
    expect(heights.filter((height) => !(height >= 60 && height <= 80))).toEqual([]);
  });

  const paving = [lit.at[0], 0, lit.at[2] + 1.2];
  await test.step("the pool and the streaks show on exactly the steps that burst", async () => {
    await standBefore(lit);
    const [[x, y], pool] = [await pixelOf(editor, lit.at), await pixelOf(editor, paving)];
    const steps = range(1000, 1016);
    const expected = steps.map((step) => isBurst(lit.phase, step));
    expect(new Set(expected).size).toBe(2);
    const quiet = await pictureAt(editor, steps[expected.indexOf(false)]);
    const [pools, streaks] = [[], []];
    const isFiery = ([red, , blue]) => red > 235 && red - blue > 60;
    for (const step of steps) {
      const picture = await pictureAt(editor, step);
      pools.push(rgb(picture, ...pool)[1] - rgb(quiet, ...pool)[1] > 25);
      streaks.push(
        range(y - 60, y - 25).some((row) => range(x - 45, x + 45).some((column) => isFiery(rgb(picture, column, row)))),
      );
    }
    expect(pools).toEqual(expected);
    expect(streaks).toEqual(expected);
  });

  await test.step("a stub shows from 10 m", async () => {
    const stubs = await editor.probe((probe) =>
      probe
        .built()
        .shapes("broken")
        .map(({ pieces }) => pieces[1].points.at(-1)),
    );
    const [at] = stubs;
    await editor.lookFrom([at[0], 1.6, at[2] + Math.sqrt(100 - (at[1] - 1.6) ** 2)], at);
    const [[x, y], picture] = [await pixelOf(editor, at), await editor.picture()];
    const near = range(-20, 20).flatMap((i) => range(-20, 20).map((j) => rgb(picture, x + i, y + j)));
    expect(near.filter(([red, , blue]) => red > 220 && red - blue > 80).length).toBeGreaterThan(20);
  });

  await test.step("where the system asks for reduced motion, the pool is steady", async () => {
    await editor.page.emulateMedia({ reducedMotion: "reduce" });
    await expect(editor.button("Reduce flashing")).toHaveAttribute("aria-pressed", "true");
    await standBefore(lit);
    const pool = await pixelOf(editor, paving);
    const steps = [true, false].map((bursts) => range(0, 60).find((step) => isBurst(lit.phase, step) === bursts));
    const [first, second] = [await pictureAt(editor, steps[0]), await pictureAt(editor, steps[1])];
    expect(change(first, second, ...pool)).toBe(0);
    expect(differingPixels(first, second)).toBeGreaterThan(0);
  });
});

test("a thin cable stays unbroken, a wire pulses, and the shader hashes as the CPU does", async ({
  launch,
  scratch,
}) => {
  const wire = (id, y, pulse) => ({
    id,
    points: [
      [204, y, 0],
      [212, y, 0],
    ],
    gravity: 0,
    pulse,
  });
  const editor = await gameView(
    launch,
    scratch,
    masts({ radius: 0.005, sway: 0 }, [wire("on", 3, true), wire("off", 1, false)]),
  );

  await test.step("10 mm at 100 m is a faint line with no gaps", async () => {
    await editor.lookFrom([8, 1.6, 100], [8, 6, 0]);
    const [[left, y], [right]] = [await pixelOf(editor, [3, 5.8, 0]), await pixelOf(editor, [13, 5.8, 0])];
    const whole = await editor.picture();
    await editor.press("3");
    const gone = await editor.picture();
    const columns = range(left, right).map((x) =>
      Math.max(...range(y - 5, y + 5).map((row) => change(whole, gone, x, row))),
    );
    expect(columns.length).toBeGreaterThan(40);
    expect(Math.min(...columns)).toBeGreaterThan(0);
    expect(Math.max(...columns)).toBeLessThan(40);
  });

  await test.step("only the wire with a pulse changes", async () => {
    await editor.press("1");
    await editor.lookFrom([208, 2, 6], [208, 2, 0]);
    const [before, after] = [await pictureAt(editor, 0), await pictureAt(editor, 10)];
    const changed = async (height) => {
      const [x, y] = await pixelOf(editor, [208, height, 0]);
      return range(x - 200, x + 200).filter((column) =>
        range(y - 15, y + 15).some((row) => change(before, after, column, row) > 30),
      ).length;
    };
    expect(await changed(3)).toBeGreaterThan(50);
    expect(await changed(1)).toBe(0);
  });

  await test.step("a game draws to 180 m from each cable, not from the middle of a 400 m cell", async () => {
    const pixelsLostInGame = async (eye) => {
      await editor.lookFrom(eye, [408, 6, 0]);
      const endless = await pictureAt(editor, 0);
      await editor.probe((probe) => probe.drawAsGame());
      return differingPixels(endless, await editor.picture());
    };
    await editor.probe((probe) => probe.setFieldOfView(2));
    expect(await pixelsLostInGame([416, 6, 2])).toBe(0);
    expect(await pixelsLostInGame([408, 6, 170])).toBe(0);
    expect(await pixelsLostInGame([408, 6, 210])).toBeGreaterThan(200);
  });

  await test.step("4,096 hashes", async () => {
    const fragment = `#version 300 es
      precision highp float; precision highp int; ${SHADER_UNIFORMS} ${SHADER_COMMON} out vec4 bytes;
      void main() {
        uint hash = sw_spark_hash(int(gl_FragCoord.x) * 1040 + 15, int(gl_FragCoord.y) * 1234567);
        bytes = vec4((uvec4(hash) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
      }`;
    const drawn = await editor.page.evaluate((source) => {
      const gl = new OffscreenCanvas(64, 64).getContext("webgl2", { antialias: false, premultipliedAlpha: false });
      const program = gl.createProgram();
      const cover =
        "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }";
      for (const [memoizeLast, text] of [
        [gl.VERTEX_SHADER, cover],
        [gl.FRAGMENT_SHADER, source],
      ]) {
        const shader = gl.createShader(memoizeLast);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      gl.useProgram(program);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const pixels = new Uint8Array(64 * 64 * 4);
      gl.readPixels(0, 0, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return [...new Uint32Array(pixels.buffer)];
    }, fragment);
    expect(drawn).toEqual(range(0, 4096).map((i) => sparkHash((i % 64) * 1040 + 15, (i >> 6) * 1234567)));
  });
});

test("the clock plays and pauses, and a cell's cables are one draw call", async ({ launch, scratch }) => {
  const project = referenceStreet();
  Object.assign(project.cells[0], { style: "fantasy", mess: 0.3 });
  const editor = await launch(writeProject(join(scratch, "project"), project));
  await editor.press("H");
  await editor.press("3");
  await editor.lookFrom([2, 1.7, 0], [20, 5, 0]);
  const time = () => editor.probe((probe) => probe.clock().time);
  const drawn = () => editor.probe((probe) => probe.rendererInfo().render);

  await test.step("paused is still, and draws nothing", async () => {
    const first = await editor.picture();
    await expect
      .poll(async () => {
        const { frame } = await drawn();
        await editor.settle();
        await editor.settle();
        return (await drawn()).frame - frame;
      })
      .toBe(0);
    expect(differingPixels(first, await editor.picture())).toBe(0);
    expect(await time()).toBe(0);
  });

  await test.step("Space plays, and a time gives one picture", async () => {
    const atStart = await editor.picture();
    await editor.press("Space");
    await expect.poll(time, { timeout: 60_000 }).toBeGreaterThan(0.5);
    await editor.press("Space");
    await expect(editor.button("Play")).toBeVisible();
    expect(differingPixels(atStart, await editor.picture())).toBeGreaterThan(2000);
    expect(differingPixels(atStart, await pictureAt(editor, 0))).toBe(0);
    for (const key of [".", ".", ".", ","]) await editor.press(key);
    expect(await time()).toBe(0.1);
    await editor.page.getByRole("slider", { name: "Play time" }).press("End");
    expect(await time()).toBe(9.95);
  });

  await test.step("one draw call", async () => {
    const calls = async () => {
      // A second frame, in which no shadow map is redrawn.
      for (const step of [1, 2]) await pictureAt(editor, step);
      return (await drawn()).calls;
    };
    const withNearBrackets = await calls();
    await editor.lookFrom([2, 40, 0], [20, 5, 0]);
    const withCables = await calls();
    await editor.type("Mess", 0);
    expect(await editor.cableIds()).toEqual([]);
    expect(withCables - (await calls())).toBe(1);
    await editor.lookFrom([2, 1.7, 0], [20, 5, 0]);
    expect([2, 3]).toContain(withNearBrackets - (await calls()));
  });
});
