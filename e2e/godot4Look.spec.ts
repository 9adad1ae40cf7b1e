import { join } from "node:path";
import { glowingCable } from "../shared/testing/glowing.ts";
import { differingPixels, expect, spanwright, test, writeProject } from "./support/editor.ts";
import { gameOf, needGodot, runScript, scriptOf } from "./support/godot.ts";
import { descriptionOf } from "./support/strungInGodot.ts";

needGodot();

test("in Godot 4, baked, live and strung, shadows sway and a glowing cable lights the paving", ({ scratch }) => {
  const project = glowingCable({ shadows: true });
  const source = writeProject(join(scratch, "project"), project);
  spanwright("export", source, "--out", join(scratch, "game"), "--demo", "4");
  const game = gameOf(scratch, source, "--live");
  const paths = ["glow.glb", "glow.live.json", "strung"];
  const { report, picture } = runScript(
    game,
    scriptOf("look"),
    { paths, description: descriptionOf(project) },
    { renderer: "gl_compatibility" },
  );
  for (const path of paths) {
    const [day, later, dark, lit] = ["day", "later", "dark", "lit"].map((name) => picture(`${path}-${name}`));
    expect.soft(differingPixels(picture("bare"), day), `${path} has a shadow`).toBeGreaterThan(100);
    expect.soft(differingPixels(day, later), `${path}'s shadow sways`).toBeGreaterThan(100);
    const [red, green] = [0, 1].map((channel) => lit.data[4 * 4656 + channel] - dark.data[4 * 4656 + channel]);
    expect.soft(red, `${path} lights the paving`).toBeGreaterThan(30);
    expect.soft(Math.abs(green)).toBeLessThan(10);
    expect.soft(report[path], `${path} keeps within a budget`).toEqual([2, 1]);
    expect.soft(picture(`${path}-shared`).data[4 * 4656] - dark.data[4 * 4656]).toBeGreaterThan(20);
  }
});
