import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { linkFolder } from "../shared/testing/links.ts";
import { watchProject } from "./watchProject.ts";

test("a change is seen through a link to the project, and a link inside it", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  const at = (path) => join(scratch, path);
  for (const path of ["town/recipes", "town/levels"]) mkdirSync(at(path), { recursive: true });
  linkFolder(at("town/levels"), at("town/cells"));
  linkFolder(at("town"), at("link"));
  const changed = vi.fn();
  const stop = watchProject(at("link"), changed);
  onTestFinished(() => {
    stop();
    rmSync(scratch, { recursive: true, maxRetries: 5 });
  });
  for (const path of [undefined, "town/recipes/a.json", "town/levels/a.json"]) {
    changed.mockClear();
    if (path) writeFileSync(at(path), "{}");
    await expect.poll(() => changed.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(0);
  }
});
