import { join } from "node:path";
import { copySample, expect, readJson, spanwright, test } from "./support/editor.ts";
import { gameOf, importGame, needGodot, runScript, scriptOf } from "./support/godot.ts";

needGodot();

/** Only the baked cell has buildings, so each view has a part that is free of them: left, top, right and bottom. */
const VIEWS = [
  { name: "bunting", state: "taut", eye: [2.7, 2, 16], target: [2.7, 1.8, 10.5], part: [115, 0, 235, 50] },
  { name: "drape", state: "taut", eye: [5.5, 3, -9], target: [5.5, 0, -11.5], part: [110, 100, 340, 230] },
  { name: "tie", state: "slack", eye: [8, 10.5, 3], target: [12, 9, 0], part: [220, 180, 400, 350] },
];

function inked({ data, width }, [left, top, right, bottom]) {
  let count = 0;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) count += Number(data[4 * (y * width + x) + 2] < 235);
  return count;
}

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
  expect(report.ids).toEqual(readJson(scratch, "out/market.cell.json").cables.map(({ id }) => id));
  for (const { name, part } of VIEWS) {
    const [baked, live] = ["baked", "live"].map((kind) => inked(picture(`${kind}-${name}`), part));
    expect(baked, name).toBeGreaterThan(500);
    expect(Math.abs(live / baked - 1), name).toBeLessThan(0.35);
  }
});
