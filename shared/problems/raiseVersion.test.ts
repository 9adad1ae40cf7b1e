import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readProject } from "../format/readProject.ts";
import { planSave } from "../format/writeProject.ts";
import { quickFix } from "./quickFix.ts";

const FIXTURE = new URL("../format/fixtures/version-2/", import.meta.url);

test("where a file of version 2 says 1, the fix gives back its meaning, and saving gives back its text", () => {
  const files = readdirSync(FIXTURE, { recursive: true })
    .filter((path) => path.endsWith(".json"))
    .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(new URL(path, FIXTURE), "utf8") }));
  const fixed = files.filter(({ path, text }) => {
    const loaded = readProject([{ path, text: text.replace('"version": 2', '"version": 1') }]);
    const finding = loaded.problems.find((problem) => problem.finding)?.finding;
    if (!finding) return false;
    const raised = quickFix(finding, loaded.project).edit(loaded.project);
    expect(raised).toEqual(readProject([{ path, text }]).project);
    expect(planSave(loaded, raised)).toMatchObject({ changes: [{ path, text }], saved: { problems: [] } });
    return true;
  });
  expect(fixed).not.toEqual([]);
});
