import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { PNG } from "pngjs";
import { STATES } from "../shared/format/cell.ts";
import { differingPixels, expect, ROOT, readJson } from "./support/editor.ts";
import { needChromium, test } from "./support/threeExample.ts";

test("the entry point exports only what it promises, and its types check the example and descriptions", async () => {
  expect(Object.keys(await import("spanwright/three")).sort()).toEqual(["loadCell", "stringCell"]);
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext";
  const programs = ["examples/three/main.ts", "e2e/support/typedDescriptions.ts"];
  const args = [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags.split(" "), ...programs];
  expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

test.describe("in chromium", () => {
  needChromium();
  test.describe.configure({ timeout: 600_000 });

  test("the example shows an export, and a street that it strings itself", async ({ example }) => {
    const { page, open, errors, cells } = example;
    await page.setViewportSize({ width: 800, height: 450 });
    const clip = { x: 0, y: 60, width: 800, height: 390 };
    const picture = async () => PNG.sync.read(await page.screenshot({ clip }));
    const { liveEnds } = readJson(cells, "night-market.cell.json");
    await open("time=1");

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

    await open("time=2.5");
    expect(differingPixels(await picture(), pictures.broken), "it sways").toBeGreaterThan(2000);
    await page.getByLabel("Source").selectOption("strung");
    await expect(page.getByRole("status")).toHaveText(/^[1-9]\d* live ends/);
    const broken = await picture();
    await page.getByLabel("State").selectOption("taut");
    const taut = await picture();
    expect(differingPixels(taut, broken)).toBeGreaterThan(2000);
    await page.getByLabel("Wires").check();
    expect(differingPixels(await picture(), taut), "a wire that is on shines").toBeGreaterThan(50);
    expect(errors).toEqual([]);

    await example.visit("cell=nowhere.glb");
    await expect.poll(() => errors.join("\n")).toMatch(/nowhere\.(glb|cell\.json): cannot be loaded: .*404/);
  });
});
