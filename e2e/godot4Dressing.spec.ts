import { execSync } from "node:child_process"; // SHOT
import { join } from "node:path";
import { copySample, expect, readJson, spanwright, test } from "./support/editor.ts";
import { gameOf, importGame, needGodot, runScript, scriptOf } from "./support/godot.ts";

needGodot();

const VIEWS = [
  { name: "washing", state: "taut", eye: [2.7, 2, 16], target: [2.7, 1.8, 10.5] },
  { name: "hug", state: "fallen", eye: [17.6, 6.2, -5.2], target: [15.8, 6.2, -6.8] },
  { name: "drape", state: "taut", eye: [18.5, 3, -9], target: [18.5, 0, -11.5] },
  { name: "tie", state: "slack", eye: [8, 10.5, 3], target: [12, 9, 0] },
];

const inked = ({ data }) => data.filter((value, index) => index % 4 === 2 && value < 235).length;

test("further styles, runs and ties are drawn alike baked and live", ({ scratch }) => {
  const folder = copySample("market-cross", join(scratch, "project"));
  const game = gameOf(scratch, folder, "--cell", "market");
  spanwright("export", folder, "--out", game, "--cell", "market", "--live");
  importGame(game);
  const { report, picture } = runScript(
    game,
    scriptOf("dressing"),
    { id: "market", views: VIEWS },
    { renderer: "gl_compatibility" },
  );
  spanwright("export", folder, "--out", join(scratch, "out"), "--cell", "market");
  execSync(`cp ${game}/*.png /tmp/dr/`); // SHOT
  expect(report.ids).toEqual(readJson(scratch, "out/market.cell.json").cables.map(({ id }) => id));
  for (const { name } of VIEWS) {
    const [baked, live] = ["baked", "live"].map((kind) => inked(picture(`${kind}-${name}`)));
    expect(baked, name).toBeGreaterThan(500);
    expect(Math.abs(live / baked - 1), name).toBeLessThan(0.35);
  }
});
