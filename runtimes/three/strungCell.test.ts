import { expect, test } from "vitest";
import { isBurst } from "../../shared/shader/sparks.ts";
import { builtOf, facingWalls } from "../../shared/testing/build.ts";
import { stringCell } from "./index.ts";

const cables = [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }];
const wires = [{ id: "bell", points: [1, 5].map((x) => [x, 2, 0]) }];
const project = facingWalls(20, 10, { cables, wires });
const sourceWith = (change = {}) => ({ ...project, cell: { ...project.cells[0], version: 1, ...change } });

test("live ends are told in world coordinates, with their bursts, while there is power", () => {
  const cell = stringCell(sourceWith({ state: "broken" }));
  const [{ at, phase }] = builtOf(project).liveEnds("broken");
  cell.position.x = 50;
  for (let step = 0; step < 20; step++) {
    cell.update({ time: step / 20 });
    expect(cell.liveEnds()).toMatchObject([{ position: { x: at[0] + 50, z: at[2] }, burst: isBurst(phase, step) }]);
  }
  cell.update({ time: 0, powered: false });
  expect(cell.liveEnds()).toEqual([]);
});

test("a wire that starts off pulses once it is switched on", () => {
  const cell = stringCell(sourceWith());
  const pulse = () => {
    cell.update({ time: 0 });
    const { sw_power, sw_pulse_glow } = cell.wires.get("bell").uniforms;
    return sw_power.value * sw_pulse_glow.value;
  };
  expect([cell.wireIds, cell.isWireOn("bell"), pulse()]).toEqual([["bell"], false, 0]);
  cell.setWireOn("bell", true);
  expect(pulse()).toBeGreaterThan(0);
});

test("a mistake is refused with its place and its cause", () => {
  expect(() => stringCell(sourceWith({ mess: 2 }))).toThrow(/cell\.mess: .*1/);
  const buildings = [{ id: "a", recipe: "wal", at: [0, 0, 0] }];
  expect(() => stringCell(sourceWith({ buildings }))).toThrow(/buildings\.a\.recipe: .*did you mean "wall"/);
  const cell = stringCell(sourceWith());
  expect(() => cell.setWireOn("gate", true)).toThrow('no wire "gate"');
  expect(() => Object.assign(cell, { state: "melted" })).toThrow('no state "melted"');
});
