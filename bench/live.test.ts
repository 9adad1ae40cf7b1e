// Live cells against baked ones, on the reference street in eldritch, within one headless run of Godot 4.
import { statSync } from "node:fs";
import { join } from "node:path";
import { spanwright, test, writeProject } from "../e2e/support/editor.ts";
import { gameOf, importGame, needGodot, runScript } from "../e2e/support/godot.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { row } from "./table.ts";

needGodot();

const STATES = ["slack", "broken", "fallen"];

test("live cells in Godot 4", ({ scratch }) => {
  const street = referenceStreet();
  const cells = STATES.map((state) => ({ ...street.cells[0], id: state, state, style: "eldritch" }));
  const town = { ...referenceStreet(9).cells[0], state: "broken", style: "eldritch" };
  const source = writeProject(join(scratch, "project"), { ...street, cells: [...cells, town] });
  const game = gameOf(scratch, source, "--cell", "slack");
  const chosen = STATES.flatMap((state) => ["--cell", state]);
  for (const flags of [chosen, ["--live"]]) spanwright("export", source, "--out", game, ...flags);
  importGame(game);

  const { report: times } = runScript(game, join(import.meta.dirname, "live.gd"));
  const kilobytes = (...names) => names.reduce((sum, name) => sum + statSync(join(game, name)).size / 1000, 0);
  const sizes = [kilobytes("slack.live.json", "eldritch.kit.json"), kilobytes("slack.glb", "slack.cell.json")];
  console.table([
    row("live with its kit, and baked", "kB", sizes[0], sizes[1], "live at most 200 kB"),
    ...STATES.map((state) =>
      row(
        `loading ${state}: live with its kit, and baked`,
        "ms",
        times[`${state} cold`],
        times[`${state} baked`],
        "at least 4",
      ),
    ),
    ...STATES.map((state) =>
      row(`loading ${state}: live, and baked`, "ms", times[`${state} live`], times[`${state} baked`], "at least 4"),
    ),
    ...STATES.map((state) =>
      row(
        `a cut, and a load, ${state}`,
        "µs",
        1000 * times[`${state} cut`],
        1000 * times[`${state} live`],
        "at least 20",
      ),
    ),
    row("a frame of 12 houses, and of 108", "µs", 1000 * times["broken frame"], 1000 * times["town frame"], "about 1"),
  ]);
});
