import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { PNG } from "pngjs";
import { STATES } from "../shared/format/cell.ts";
import { differingPixels, expect, ROOT, readJson } from "./support/editor.ts";
import { needChromium, test } from "./support/threeExample.ts";

test("the entry point exports only what it promises, and its types check the example and descriptions", async () => {
  expect(Object.keys(await import("spanwright/three")).sort()).toEqual([
    "createLightBudget",
    "loadCell",
    "stringCell",
    "stringCellAsync",
    "stringObjects",
    "stringObjectsAsync",
  ]);
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext";
  const programs = ["examples/three/main.ts", "e2e/support/typedDescriptions.ts"];
  const args = [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags.split(" "), ...programs];
  expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

/** Pixels that are nearly white, in the part of the street that is below all whole cables. */
function sparksLowIn({ data, width }) {
  let count = 0;
  for (let at = 4 * width * 175; at < 4 * width * 330; at += 4) if (data[at] > 240 && data[at + 1] > 225) count++;
  return count;
}

test.describe("in chromium", () => {
  needChromium();
  test.describe.configure({ timeout: 600_000 });

  test("the example shows exports, makes a new street at a key, and lets a cable be shot down", async ({ example }) => {
    const { page, open, errors, cells } = example;
    await page.setViewportSize({ width: 800, height: 450 });
    const clip = { x: 0, y: 60, width: 800, height: 390 };
    const picture = async () => PNG.sync.read(await page.screenshot({ clip }));
    const { liveEnds } = readJson(cells, "night-market.cell.json");
    await open("time=1&seed=0");

    const pictures = {};
    for (const state of STATES) {
      await page.getByLabel("State").selectOption(state);
      const count = liveEnds.filter((end) => end.state === state).length;
      await expect(page.getByRole("status")).toHaveText(`${count} live ends`);
      const shown = await picture();
      for (const other of Object.values(pictures)) expect(differingPixels(shown, other), state).toBeGreaterThan(2000);
      pictures[state] = shown;
    }
    await page.getByLabel("Power").uncheck();
    await expect(page.getByRole("status")).toHaveText("0 live ends");
    expect(differingPixels(await picture(), pictures.fallen)).toBeGreaterThan(500);
    await page.getByLabel("Power").check();
    expect(differingPixels(await picture(), pictures.fallen), "a time gives one picture").toBe(0);

    await open("time=2.5&seed=0");
    expect(differingPixels(await picture(), pictures.broken), "it sways").toBeGreaterThan(2000);
    await page.getByLabel("Source").selectOption("strung");
    await expect(page.getByRole("status")).toHaveText(/^[1-9]\d* live ends/);
    const broken = await picture();
    await page.getByLabel("State").selectOption("taut");
    const taut = await picture();
    expect(differingPixels(taut, broken)).toBeGreaterThan(2000);
    await page.getByLabel("Wind").check();
    expect(differingPixels(await picture(), taut), "the wind blows").toBeGreaterThan(2000);
    await page.getByLabel("Wind").uncheck();

    await page.getByLabel("Wind").blur();
    await page.keyboard.press("n");
    await expect(page.getByLabel("State")).toHaveValue("slack");
    const whole = await picture();
    expect(differingPixels(whole, taut), "a key makes another street").toBeGreaterThan(20_000);
    expect(sparksLowIn(whole)).toBe(0);
    for (let y = 90; (await page.getByRole("status").textContent()) === "0 live ends" && y < 250; y += 10)
      await page.mouse.click(330, y);
    await expect(page.getByRole("status")).toHaveText("1 live ends");
    expect(sparksLowIn(await picture()), "it has not fallen yet").toBe(0);
    for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
    expect(sparksLowIn(await picture()), "its live end has come down").toBeGreaterThan(0);

    await open("time=1&seed=0&cell=night-market.live.json");
    const live = await picture();
    expect(differingPixels(live, pictures.broken)).toBeLessThan(differingPixels(live, pictures.fallen) / 1.3);
    await expect(page.getByRole("status")).toHaveText(
      `${liveEnds.filter(({ state }) => state === "broken").length} live ends`,
    );
    expect(errors).toEqual([]);

    await example.visit("cell=nowhere.glb");
    await expect.poll(() => errors.join("\n")).toMatch(/nowhere\.(glb|cell\.json): cannot be loaded: .*404/);
  });
});
