import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { roll } from "../shared/geometry/hash.ts";
import { facingWalls } from "../shared/testing/build.ts";
import { expect, spanwright, test, WITHOUT_WEBGL, writeProject } from "./support/editor.ts";

const KILLS = 100;
const CELLS = 24;

test(`killed ${KILLS} times in the middle of a save, the app leaves every file whole`, async ({ launch, scratch }) => {
  test.setTimeout(30 * 60_000);
  const one = facingWalls(12, 10);
  const cells = [...Array(CELLS).keys()].map((i) => ({ ...one.cells[0], id: `cell-${i}`, name: "x".repeat(40_000) }));
  const folder = writeProject(join(scratch, "project"), { ...one, cells });
  const paths = cells.map(({ id }) => `cells/${id}.json`);
  const read = (path) => readFileSync(join(folder, path), "utf8");
  let interrupted = 0;

  for (let round = 0; round < KILLS; round++) {
    // Without a viewport it starts several times as fast, and saves the same way.
    const { app, page } = await launch(folder, {
      waitForViewport: false,
      flags: WITHOUT_WEBGL,
    });
    await page.getByLabel("Save status").waitFor({ state: "attached" });
    expect(readdirSync(join(folder, "cells")), "what the last kill left is cleared").toHaveLength(CELLS);
    const pid = await app.evaluate(() => process.pid);
    const changes = paths.map((path) => ({
      path,
      expected: read(path),
      text: read(path).replace(/"seed": \d+/, `"seed": ${round + 2}`),
    }));

    // Each file that is written raises at least three events: it is made, filled and renamed.
    let eventsLeft = 1 + Math.floor(roll(1, round) * CELLS * 2);
    const watcher = watch(join(folder, "cells"), () => --eventsLeft === 0 && process.kill(pid, "SIGKILL"));
    const gone = app.waitForEvent("close");
    await page.evaluate((list) => void window.bridge.call("project:save", list), changes).catch(() => {});
    await gone;
    watcher.close();

    const found = changes.map(({ path, expected, text }) => [expected, text].indexOf(read(path)));
    expect(found).not.toContain(-1);
    if (found.includes(0)) interrupted++;
  }
  expect(interrupted).toBeGreaterThan(KILLS / 2);
  expect(spanwright("check", folder)).toContain(`${CELLS} cells, 1 recipe: no problems`);
});
