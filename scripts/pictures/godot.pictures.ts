import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readJson, spanwright, test } from "../../e2e/support/editor.ts";
import { importGame, needGodot, runScript } from "../../e2e/support/godot3.ts";
import { timeOfBursts } from "./timeOfBursts.ts";

needGodot();

test("the demo project in Godot 3", ({ scratch }) => {
  const game = join(scratch, "game");
  spanwright("export", join(ROOT, "resources/samples/lantern-lane"), "--out", game, "--demo", "3");
  importGame(game);
  const play_time = timeOfBursts(readJson(game, "fair-day.cell.json"));
  const shots = [{ name: "dusk", night: true, set: { play_time } }];
  runScript(game, join(ROOT, "e2e/godot3/shots.gd"), { shots, caption: true });
  copyFileSync(join(game, "dusk.png"), join(ROOT, "docs/images/godot.png"));
});
