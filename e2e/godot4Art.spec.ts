import { join } from "node:path";
import { expectArtIn, expectCutArtIn, LIVE_SHOTS, shotsOf, writeArtTown } from "./support/artShots.ts";
import { spanwright, test } from "./support/editor.ts";
import { gameOf, needGodot, runScript, scriptOf } from "./support/godot.ts";

needGodot();

test("Godot 4 draws a style's own models, texture, rope and chain, baked and live", async ({ scratch }) => {
  const town = await writeArtTown(scratch);
  spanwright("export", town, "--out", join(scratch, "game/live"), "--live");
  const game = gameOf(scratch, town);
  const live = [...shotsOf((id) => `live/${id}.live.json`), ...LIVE_SHOTS];
  const shots = [...shotsOf((id) => id), ...live.map((shot) => ({ ...shot, name: `live-${shot.name}` }))];
  const { picture } = runScript(game, scriptOf("art"), shots, { renderer: "gl_compatibility" });
  expectArtIn(picture);
  expectArtIn((name) => picture(`live-${name}`));
  expectCutArtIn((name) => picture(`live-${name}`));
});
