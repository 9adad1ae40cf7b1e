import { join } from "node:path";
import { expectArtIn, expectCutArtIn, LIVE_SHOTS, shotsOf, writeArtTown } from "./support/artShots.ts";
import { readJson, spanwright, test } from "./support/editor.ts";
import { gameOf, needGodot, runScript, scriptOf } from "./support/godot.ts";

needGodot();

test("Godot 4 draws a style's own models, texture, rope and chain, baked, live and strung", async ({ scratch }) => {
  const town = await writeArtTown(scratch);
  spanwright("export", town, "--out", join(scratch, "game/live"), "--live");
  const game = gameOf(scratch, town);
  const live = [...shotsOf((id) => `live/${id}.live.json`), ...LIVE_SHOTS];
  const { styles } = readJson(town, "wiring.json");
  const recipes = [readJson(town, "recipes/wall.json")];
  // A description takes nothing that is hung by hand.
  const withoutSign = (cell) => ({ ...cell, cables: cell.cables.map(({ hangers, ...pin }) => pin) });
  const strung = [
    ...shotsOf((id) => ({ recipes, styles, cell: withoutSign(readJson(town, `cells/${id}.json`)) })),
    ...LIVE_SHOTS,
  ];
  const named = (kind, list) => list.map((shot) => ({ ...shot, name: `${kind}-${shot.name}` }));
  const shots = [...shotsOf((id) => id), ...named("live", live), ...named("strung", strung)];
  const { picture } = runScript(game, scriptOf("art"), shots, { renderer: "gl_compatibility" });
  expectArtIn(picture);
  expectArtIn((name) => picture(`live-${name}`));
  expectArtIn((name) => picture(`strung-${name}`), { hasSign: false });
  for (const kind of ["live", "strung"]) expectCutArtIn((name) => picture(`${kind}-${name}`));
});
