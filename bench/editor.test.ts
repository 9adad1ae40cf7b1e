import { join } from "node:path";
import { test, writeProject } from "../e2e/support/editor.ts";
import { liveHeap } from "../e2e/support/heap.ts";
import { EDITS_IN_A_ROUND, editForARound, lookAtInnerHouse, town } from "../e2e/support/town.ts";
import { drawCalls, framesWhileIdle, heldByGpu, meterWebGl, setRasterising } from "../e2e/support/webGlMeter.ts";
import { median } from "./measure.ts";
import { row } from "./table.ts";

const BLOCKS = [10, 100];
const [WARM_STEPS, STEPS, RASTERISED_STEPS] = [20, 60, 10];
const [EARLY_EDITS, EDITS] = [50, 500];
const MB = 2 ** 20;

async function openTown(launch, scratch, blocks) {
  const editor = await launch(writeProject(join(scratch, `town-${blocks}`), town(blocks)), {
    flags: [`--user-data-dir=${join(scratch, `settings-${blocks}`)}`],
  });
  await meterWebGl(editor);
  return editor;
}

/** Takes hold of a house. Gives a function that moves the pointer by a step of the grid, and measures what follows. */
async function startDrag(editor, blocks) {
  const { page } = editor;
  const { roof } = await lookAtInnerHouse(editor, blocks);
  const path = await editor.probe(
    (probe, [x, y, z]) => [1, 1.5, 2, 2.5, 3, 2.5, 2, 1.5].map((back) => probe.toWindow([x, y, z - back])),
    roof,
  );
  await editor.moveTo(roof);
  await page.mouse.down();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const processorTimes = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return ["ThreadTime", "ProcessTime"].map((wanted) => 1000 * metrics.find(({ name }) => name === wanted).value);
  };
  let step = 0;
  return async () => {
    await page.evaluate(() => {
      const bytes = meter.uploadedBytes;
      let start: number;
      addEventListener("pointermove", () => (start = performance.now()), { capture: true, once: true });
      window.stepped = new Promise((done) => {
        meter.onLongIndices = () => done({ ms: performance.now() - start, kB: (meter.uploadedBytes - bytes) / 1024 });
      });
    });
    const before = await processorTimes();
    await page.mouse.move(...path[step++ % path.length]);
    const measured = await page.evaluate(() => window.stepped);
    const after = await processorTimes();
    await editor.settle();
    return { ...measured, threadMs: after[0] - before[0], processMs: after[1] - before[1] };
  };
}

/** The towns take turns, so that a busy machine slows them alike. Gives each one's medians. */
async function raceDrags(drags, steps) {
  const results = drags.map(() => []);
  for (let step = 0; step < steps; step++) for (const [i, drag] of drags.entries()) results[i].push(await drag());
  return (key) => results.map((list) => median(list.map((result) => result[key])));
}

test("dragging and drawing", async ({ launch, scratch }) => {
  const [editors, calls, idle, drags] = [[], [], [], []];
  for (const blocks of BLOCKS) {
    const editor = await openTown(launch, scratch, blocks);
    await setRasterising(editor, false);
    editors.push(editor);
    calls.push(await drawCalls(editor));
    idle.push(await framesWhileIdle(editor, 120));
    drags.push(await startDrag(editor, blocks));
  }
  await raceDrags(drags, WARM_STEPS);
  const bare = await raceDrags(drags, STEPS);
  for (const editor of editors) await setRasterising(editor, true);
  const rasterised = await raceDrags(drags, RASTERISED_STEPS);
  console.log("120 houses, and 1,200:");
  console.table([
    row("a step of a drag, from the pointer event to the cables' upload", "ms", ...bare("ms"), "at most 2"),
    row("its processor time on the interface thread", "ms", ...bare("threadMs"), ""),
    row("its processor time on all of the page's threads", "ms", ...bare("processMs"), "at most 2"),
    row("the buffers that it uploads", "kB", ...bare("kB"), ""),
    row("the step, with the picture being rasterised too", "ms", ...rasterised("ms"), ""),
    row("draw calls with the whole town in view", "calls", ...calls, "1"),
    { ...row("frames drawn in 120 idle ticks", "frames", ...idle, "no frames"), ratio: "" },
  ]);
});

/** The longest time for which the window answered nothing, from a change until its cables are in view. */
async function longestPause(editor, change) {
  await editor.page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    window.ticker = setInterval(() => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  await change();
  await editor.probe(() => {});
  await editor.settle();
  return editor.page.evaluate(() => clearInterval(window.ticker) ?? window.longest);
}

test("the longest pause", async ({ launch, scratch }) => {
  const blocks = BLOCKS.at(-1);
  const editor = await openTown(launch, scratch, blocks);
  await setRasterising(editor, false);
  const drag = await startDrag(editor, blocks);
  await raceDrags([drag], WARM_STEPS / 2);
  const [step] = (await raceDrags([drag], WARM_STEPS))("ms");
  await editor.page.mouse.up();
  await editor.press("Escape");
  await editor.settle();
  const changes = {
    seed: () => editor.type("Seed", 99),
    style: () => editor.page.getByRole("combobox", { name: "Style" }).selectOption("stout"),
    state: () => editor.button("Broken").click(),
    "state again": () => editor.button("Fallen").click(),
  };
  const rows = [];
  for (const [what, change] of Object.entries(changes))
    rows.push(row(`a change of ${what}`, "ms", step, await longestPause(editor, change), "at most 3"));
  console.log("1,200 houses: a step of a drag, and the longest pause after");
  console.table(rows);
});

for (const blocks of BLOCKS) {
  const houses = (blocks * 12).toLocaleString("en");
  test(`memory for ${houses} houses`, async ({ launch, scratch }) => {
    const editor = await openTown(launch, scratch, blocks);
    await setRasterising(editor, false);
    const readings = [];
    for (let round = 1; round * EDITS_IN_A_ROUND <= EDITS; round++) {
      await editForARound(editor, blocks, round);
      if ([EARLY_EDITS, EDITS].includes(round * EDITS_IN_A_ROUND))
        readings.push({ ...(await liveHeap(editor)), ...(await heldByGpu(editor)) });
    }
    const of = (key, unit = MB) => readings.map((reading) => reading[key] / unit);
    console.log(`${houses} houses, after ${EARLY_EDITS} edits and after ${EDITS}:`);
    console.table([
      row("the page's heap, with the undo history", "MB", ...of("page"), "1"),
      row("the workers' heaps", "MB", ...of("workers"), "1"),
      row("WebGL's buffers and textures", "MB", ...of("bytes"), "1"),
      row("WebGL's objects", "objects", ...of("objects", 1), "1"),
    ]);
  });
}
