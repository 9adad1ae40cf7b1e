// Stringing the reference street at load against obvious.gd, within one headless run of Godot 4.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../e2e/support/editor.ts";
import { gameOf, needGodot, runScript } from "../e2e/support/godot.ts";
import { descriptionOf, markedLevelOf } from "../e2e/support/strungInGodot.ts";
import { builtOf } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { row } from "./table.ts";

needGodot();

const TARGETS = { slack: "at most 2", broken: "at most 3.5", fallen: "" };

test("stringing at load in Godot 4", ({ scratch }) => {
  const street = referenceStreet();
  const { layout, stringing } = builtOf(street);
  const game = gameOf(scratch, street);
  copyFileSync(join(import.meta.dirname, "obvious.gd"), join(game, "obvious.gd"));
  const states = Object.keys(TARGETS);
  const input = { street: descriptionOf(street), states, level: markedLevelOf(game, layout.buildings) };
  const { report: times } = runScript(game, join(import.meta.dirname, "stringing.gd"), input);
  expect(times.cables).toBe(stringing.count);
  console.table([
    ...states.map((state) => row(`obvious.gd, and ${state}`, "ms", times.obvious, times[state], TARGETS[state])),
    row("obvious.gd, and markers in every state", "ms", times.obvious, times.markers, ""),
    row("the longest frame in the background, and at once", "ms", times["description frame"], times.fallen, ""),
    row("the same for a game's first cell", "ms", times["first frame"], times.fallen, ""),
    row("the same for markers", "ms", times["markers frame"], times.markers, ""),
  ]);
});
