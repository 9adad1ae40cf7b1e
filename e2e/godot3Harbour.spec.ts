import { join } from "node:path";
import { add, distance, subtract } from "../shared/geometry/vector.ts";
import { carried, poseAt } from "../shared/harbour/data.ts";
import { fromPose } from "../shared/harbour/pose.ts";
import { seaHeight } from "../shared/harbour/sea.ts";
import { expect, ROOT, readJson, spanwright, test } from "./support/editor.ts";
import { importGame, needGodot, runScript } from "./support/godot3.ts";

needGodot();

test("Godot draws the editor's sea, floats its boats, runs its winch and shows a kept dent", ({ scratch }) => {
  const game = join(scratch, "game");
  spanwright("export", join(ROOT, "resources/samples/harbour"), "--out", game, "--demo", "3", "--buildings");
  importGame(game);
  const data = readJson(game, "quay.cell.json");
  const [sea] = data.seas;
  const boat = data.floaters.find(({ id }) => id === "tug");
  const line = data.moorings.find(({ id }) => id === "tug-bow");
  const dented = data.dentables.find(({ hits }) => hits.length > 0);
  const [hit] = dented.hits;
  const points = Array.from({ length: 12 }, (_, i) => [-55.5 + i * 10, 20.5 + ((i * 7) % 40)]);
  // Ten hours into a game.
  const drawnAt = 36_000.3;
  const input = {
    times: [0, 2.5, drawnAt],
    points,
    boat: boat.node,
    onBoat: [
      [0, 0, 0],
      [0, 0, 5],
      [2, 3, 0],
    ],
    line: data.wires.find(({ id }) => id === line.id).node,
    lineEnds: line.points.map((point) => subtract(point, data.origin)),
    dented: dented.node,
    dentFloor: add(
      hit.at,
      hit.normal.map((part) => -part * hit.strength * dented.maxDeformDelta),
    ),
    drawnAt,
    tops: points.slice(0, 6).map(([x, z]) => [x, seaHeight(sea, x, z, drawnAt), z]),
  };
  const { report } = runScript(game, join(import.meta.dirname, "godot3/harbour.gd"), input);

  for (const [index, time] of input.times.entries()) {
    const seen = report.times[index];
    for (const [i, [x, z]] of points.entries()) expect(seen.heights[i]).toBeCloseTo(seaHeight(sea, x, z, time), 4);
    for (const [i, point] of input.onBoat.entries()) {
      expect(distance(seen.boat[i], fromPose(poseAt(data, boat, time), point))).toBeLessThan(0.001);
    }
    for (const [i, point] of line.points.entries()) {
      expect(distance(seen.line[i], carried(data, line.floaters[i], point, time))).toBeLessThan(0.001);
    }
  }
  expect(report.ashore).toBeNull();
  expect(report.drawn, "each top is drawn within 1 mm").toEqual(input.tops.flatMap(() => [false, true]));
  expect(report.dent).toBeLessThan(0.15);

  expect(report.winch.map(({ length }) => length)).toEqual([data.winches[0].length, 1, 20]);
  expect(report.winch[1].stiffness).toBeCloseTo(107_654, 0);
  for (const { stretch } of report.winch) expect(stretch).toBeCloseTo(0.01, 3);
});
