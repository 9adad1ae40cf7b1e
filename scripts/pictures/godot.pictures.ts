import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readJson, test } from "../../e2e/support/editor.ts";
import { gameOf, needGodot, runScript } from "../../e2e/support/godot.ts";
import { timeOfBursts } from "./timeOfBursts.ts";

needGodot();

test("the demo project in Godot 4", ({ scratch }) => {
  const game = gameOf(scratch, join(ROOT, "resources/samples/lantern-lane"));
  const time = timeOfBursts(readJson(game, "fair-day.cell.json"));
  runScript(game, join(import.meta.dirname, "demo.gd"), { time }, { renderer: "forward_plus" });
  copyFileSync(join(game, "dusk.png"), join(ROOT, "docs/images/godot.png"));
});

test("live cables, shot down in Godot 4", ({ scratch }) => {
  const game = gameOf(scratch, join(ROOT, "resources/samples/lantern-lane"), "--live");
  runScript(game, join(import.meta.dirname, "shot_down.gd"), {}, { renderer: "forward_plus" });
  copyFileSync(join(game, "shot.png"), join(ROOT, "docs/images/live.png"));
});
