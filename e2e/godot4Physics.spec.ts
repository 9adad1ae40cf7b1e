import { distance } from "../shared/geometry/vector.ts";
import { carried, poseAt } from "../shared/harbour/data.ts";
import { strengthOf } from "../shared/harbour/dent.ts";
import { fromPose } from "../shared/harbour/pose.ts";
import { seaHeight } from "../shared/harbour/sea.ts";
import { stretchBetween } from "../shared/shapes/wire.ts";
import { expect, readJson } from "./support/editor.ts";
import { needGodot, runScript, scriptOf } from "./support/godot.ts";
import { test } from "./support/godotGame.ts";

needGodot();

for (const [engine, rate] of ["GodotPhysics3D", "Jolt Physics"].flatMap((name) => [60, 30].map((hz) => [name, hz]))) {
  test(`${engine} at ${rate} Hz: floaters are solid, moorings follow, balls dent and loads swing`, ({ game }) => {
    const data = readJson(game, "dock.cell.json");
    const [[sea], [raft], [wire]] = [data.seas, data.floaters, data.moorings];
    const times = [0, 4, 36_000.3].map((time) => {
      const anchors = wire.points.map((point, i) => carried(data, wire.floaters[i], point, time));
      const middles = [0, 1].map((i) => stretchBetween(anchors[i], anchors[i + 1], wire).master[32]);
      return { time, line: [...anchors, ...middles] };
    });
    expect(distance(times[1].line[1], wire.points[1]), "the raft moves the wire").toBeGreaterThan(0.25);
    const settings = `[physics]\n3d/physics_engine="${engine}"\ncommon/physics_ticks_per_second=${rate}\n`;
    const { report } = runScript(game, scriptOf("physics"), { times }, { settings, fps: rate });

    for (const [index, { time }] of times.entries()) {
      const { height, global, deck, top, gaps } = report.times[index];
      expect(height).toBeCloseTo(seaHeight(sea, 0, 30, time), 4);
      expect(global).toBeCloseTo(height + 7, 4);
      const pose = poseAt(data, raft, time);
      expect(distance(top, fromPose(pose, [0, 2, 0]))).toBeLessThan(0.001);
      expect(deck[1]).toBeCloseTo(pose.at[1] + 2 / pose.axes[1][1], 2);
      expect(Math.max(...gaps)).toBeLessThan(0.1);
    }
    expect(report).toMatchObject({ ashore: null, passed_through: true });

    const strength = strengthOf(30, 6);
    expect(report.after_touch).toBe(0);
    expect(report.hits).toEqual([["tank", expect.closeTo(0, 1), expect.closeTo(strength, 2)]]);
    expect(report.depth).toBeGreaterThan(0.9 * strength);
    expect(report.depth).toBeLessThan(strength + 0.001);
    expect(report.width).toBeGreaterThan(0.4);
    expect(report.width).toBeLessThan(0.5);
    expect(report.bent).toBeGreaterThan(20);
    expect(report.source_kept).toBe(true);

    expect(report.winch.map(({ length }) => length)).toEqual([5, 1, 20]);
    expect(report.winch[1].stiffness).toBeCloseTo(107_654, 0);
    for (const { stretch } of report.winch) expect(stretch).toBeCloseTo(0.01, 3);
    expect(report.swing).toEqual([expect.closeTo(2, 1), expect.closeTo(1.97, 1)]);
    expect(report.held).toBe(0);
  });
}
