import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCell } from "spanwright/three";
import { Vector3 } from "three";
import { STATES } from "../shared/format/cell.ts";
import { distance } from "../shared/geometry/vector.ts";
import { damagedLiveFiles, withWrongLetter } from "../shared/testing/damagedLiveFiles.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { tiedRuns } from "../shared/testing/tiedRuns.ts";
import { differingPixels, expect, spanwright, test, writeProject } from "./support/editor.ts";
import { gameOf, needGodot, runScript, scriptOf } from "./support/godot.ts";

needGodot();

const CENTRE = [20, 7, 0];
const STYLES = ["cyberpunk", "fantasy"];

function project() {
  const street = referenceStreet();
  const [town] = street.cells;
  const wires = [{ id: "bell", points: [0, 5].map((x) => [x, 2, -5]) }];
  const styled = STYLES.map((style) => ({ ...town, id: style, style, mess: 0.25 }));
  return { ...street, cells: [{ ...town, wires }, ...styled] };
}

/** Node has no such class, and three's loader reports its progress with it. */
globalThis.ProgressEvent ??= class extends Event {};

/** The same file in three.js, whose own tests hold it to the editor. */
function twinOf(game, id = "town") {
  const file = { ...JSON.parse(readFileSync(join(game, `${id}.live.json`), "utf8")), model: undefined };
  return loadCell(`data:application/json;base64,${btoa(JSON.stringify(file))}`);
}

function expectSamePieces(found, twin, tolerance) {
  const pieces = twin.cableIds.map((id) => twin.piecesOf(id));
  const rolesOf = (cables) => cables.map((each) => each.map(({ role }) => role));
  expect(rolesOf(found)).toEqual(rolesOf(pieces));
  const gaps = pieces.flat().map(({ points }, index) => {
    const own = found.flat()[index].points;
    const places = own.length === points.length ? [...own.keys()] : [0, -1];
    return Math.max(...places.map((i) => distance(own.at(i), points.at(i).toArray())));
  });
  expect(Math.max(...gaps)).toBeLessThan(tolerance);
}

/** How much of the picture's red, green and blue differs from the sky's, in each ninth of it. */
function inkOf({ data, width, height }, sky) {
  const ink = new Array(27).fill(0);
  for (let i = 0; i < data.length; i++) {
    const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
    const ninth = Math.floor((3 * x) / width) + 3 * Math.floor((3 * y) / height);
    if (i % 4 < 3) ink[3 * ninth + (i % 4)] += Math.abs(data[i] - sky.data[i]);
  }
  return ink;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("a live cell plays in Godot 4 as it does in three.js, and looks like the baked one", async ({ scratch }) => {
  const source = writeProject(join(scratch, "project"), project());
  // These are without the buildings that the demo brings, so that their pictures hold only cables.
  const flags = ["--out", join(scratch, "game"), ...STYLES.flatMap((style) => ["--cell", style])];
  for (const kind of [[], ["--live"]]) spanwright("export", source, ...flags, ...kind);
  spanwright("export", writeProject(join(scratch, "tied"), tiedRuns()), "--out", join(scratch, "game"), "--live");
  const game = gameOf(scratch, source, "--live", "--cell", "town");
  const twin = await twinOf(game);
  const ids = twin.cableIds;
  const other = twin.clone();
  other.state = "slack";
  other.cut(ids[5], 0.2);
  other.update({ time: 3 });
  const expected = /Spanwright: |^\s*(at:|GDScript backtrace|\[\d+\])/;
  const { report, output } = runScript(game, scriptOf("live"), { centre: CENTRE, saved: other.save() }, { expected });

  await test.step("the cables of each state", () => {
    expect([report.ids, report.wires]).toEqual([ids, ["bell"]]);
    for (const state of STATES) {
      twin.state = state;
      expect(report[state].forms).toEqual(ids.map((id) => twin.formOf(id)));
      expect(report[state].ends).toEqual(twin.liveEnds().map(({ cable, light }) => [cable, light]));
      expect(report[state].lights).toBe(Math.min(2, twin.liveEnds().length));
      expectSamePieces(report[state].pieces, twin, 0.002);
    }
  });

  await test.step("wind, a blast and a ray", () => {
    twin.state = "slack";
    twin.update({ time: 1 });
    twin.blast(new Vector3(...CENTRE), 20);
    twin.update({ time: 1.5, wind: { direction: new Vector3(3, 0, 1), strength: 0.5, gusts: 0.7 } });
    const gaps = ids.map((id, i) => distance(report.swayed[i], twin.pointOn(id, 0.3).toArray()));
    expect(Math.max(...gaps)).toBeLessThan(0.002);
    expect(report.hit).toEqual([ids[0], expect.closeTo(0.3, 1), {}]);
  });

  await test.step("cuts fall, land and are mended", () => {
    for (const [index, id] of ids.entries()) twin.cut(id, (index % 11) / 10);
    twin.update({ time: 2 });
    const falling = new Map(report.falling);
    const gaps = twin.liveEnds().map(({ cable, position }) => distance(falling.get(cable), position.toArray()));
    expect([gaps.length, Math.max(...gaps) < 0.05]).toEqual([ids.length, true]);
    twin.update({ time: 4.5 });
    expectSamePieces(report.cut, twin, 0.05);
    expect(report.landed.toSorted()).toEqual(ids.toSorted());
    expect(report.mended).toEqual([ids.map(() => "whole"), []]);
    expect(report.lowest, "on the game's floor, and not on its player").toBeCloseTo(7.025, 2);
  });

  await test.step("tied runs follow their knots, in a cell and in its duplicate", async () => {
    const tied = await twinOf(game, "tied");
    for (const [index, found] of report.tied.entries()) {
      tied.cut(tied.cableIds[index], 0.6);
      tied.update({ time: 3 * index + 0.5 });
      expectSamePieces(found.falling, tied, 0.05);
      tied.update({ time: 3 * index + 3 });
      for (const pieces of [found.down, found.copied]) expectSamePieces(pieces, tied, 0.05);
      expect(found.forms).toEqual(tied.cableIds.map((id) => tied.formOf(id)));
      tied.mend(tied.cableIds[index]);
    }
    expect(report.tied.flatMap(({ forms }) => forms)).toContain("lying");
  });

  await test.step("each engine restores what the other saved", () => {
    const [dark, cut, fallen] = report.within;
    for (const list of [dark, cut, fallen, report.near]) expect(list.length).toBeGreaterThan(0);
    expect(report.near.filter((id) => dark.includes(id))).toEqual([]);
    twin.restore(report.saved);
    expect(ids.filter((id) => twin.isCut(id))).toEqual(cut.toSorted());
    expect(ids.filter((id) => !twin.isCablePowered(id))).toEqual(dark.toSorted());
    expect(ids.filter((id) => twin.stateOf(id) === "fallen")).toEqual(fallen.toSorted());
    const [state, restored, [tail]] = report.restored;
    expect([state, restored]).toEqual(["slack", [ids[5]]]);
    expect(distance(tail.points.at(-1), other.liveEnds()[0].position.toArray())).toBeLessThan(0.001);
    expect(report.missing).toBe(null);
    for (const error of ["not what a cell saved", 'no cable "nothing"', "nowhere.live.json cannot be read"])
      expect(output).toContain(error);
  });

  await test.step("a budget's lights follow the camera without popping, and nothing leaks", () => {
    const { shared } = report;
    expect([report.own_lights, Math.max(...shared.map(({ length }) => length)), report.lights_left]).toEqual([4, 3, 0]);
    expect([shared[59], shared[119]].map((lit) => lit.map(({ x }) => x > 100))).toEqual([
      [false, false, false],
      [true, true, true],
    ]);
    expect(Math.max(...report.lit_places)).toBeLessThan(15);
    const energies = shared.map((lit) => sum(lit.map(({ energy }) => energy)));
    for (const [i, energy] of energies.slice(1).entries()) expect(Math.abs(energy - energies[i])).toBeLessThan(0.3);
    expect(new Set(report.objects.slice(1)).size).toBe(1);
  });

  await test.step("a damaged file or kit is refused, with its name and the cause", () => {
    const read = (name) => readFileSync(join(game, name), "utf8");
    const [live, kit] = [read("fantasy.live.json"), read("fantasy.kit.json")];
    const wrongTexels = JSON.stringify({ ...JSON.parse(kit), texels: withWrongLetter(JSON.parse(kit).texels) });
    const wired = { ...JSON.parse(live), model: "../fantasy.glb", wires: JSON.parse(read("town.live.json")).wires };
    const cases = [
      [JSON.stringify(wired), kit, "a.live.json", 'fantasy.glb lacks the wire "bell"'],
      ...damagedLiveFiles(live).map(([text, cause]) => [text, kit, "a.live.json", cause]),
      [kit, kit, "a.live.json", 'another kind of file: it lacks "tables"'],
      [live, kit.slice(0, kit.indexOf("zlib")), "fantasy.kit.json", "is cut short"],
      [live, wrongTexels, "fantasy.kit.json", '"texels" is damaged'],
      [live, read("cyberpunk.kit.json"), "fantasy.kit.json", 'is the kit of "cyberpunk", not of "fantasy"'],
    ];
    const paths = [...cases, [live, kit]].map(([liveText, kitText], index) => {
      mkdirSync(join(game, `case${index}`));
      writeFileSync(join(game, `case${index}/a.live.json`), liveText);
      writeFileSync(join(game, `case${index}/fantasy.kit.json`), kitText);
      return `case${index}/a.live.json`;
    });
    // Godot's own inflater complains too.
    const provoked = new RegExp(`${expected.source}|Condition "err != 1"`);
    const damaged = runScript(game, scriptOf("damaged"), { paths }, { expected: provoked });
    expect(damaged.report.loaded).toEqual([0, -1, 0, -1].map((index) => paths.at(index)));
    for (const [index, [, , name, cause]] of cases.entries()) {
      const said = damaged.output.split("\n").filter((line) => line.includes(`res://case${index}/${name}`));
      expect(said).toEqual([expect.stringContaining(cause), expect.stringContaining(cause)]);
    }
  });

  await test.step("the pixels", () => {
    const paths = STYLES.flatMap((style) => [`${style}.glb`, `${style}.live.json`]);
    const { picture } = runScript(game, scriptOf("live_pixels"), { paths }, { renderer: "gl_compatibility" });
    const ink = (name) => inkOf(picture(name), picture("empty"));
    for (const style of STYLES) {
      const [baked, live] = [ink(`${style}.glb`), ink(`${style}.live.json`)];
      expect(sum(baked.map((value, i) => Math.abs(value - live[i]))) / sum(baked), style).toBeLessThan(0.2);
    }
    const near = sum(ink(paths.at(-1)));
    expect(sum(ink("far")) / near, "far cables have no hangers").toBeLessThan(0.7);
    expect(sum(ink("dark")) / near, "cables without power do not shine").toBeLessThan(0.95);
  });

  await test.step("the demo makes a new street at a key, and a click shoots a cable down", () => {
    const demo = runScript(game, scriptOf("live_demo"), {}, { renderer: "gl_compatibility" });
    const { streets, cut, tip, mended } = demo.report;
    for (const street of streets) expect(street.length).toBeGreaterThan(20);
    expect(streets[0].filter((id) => streets[1].includes(id))).toEqual([]);
    expect(differingPixels(demo.picture("first"), demo.picture("second"))).toBeGreaterThan(10_000);
    expect([cut.length, tip.height < 0.1, mended]).toEqual([1, true, []]);
    const redAtTip = ({ data, width }) => data[4 * (Math.floor(tip.y) * width + Math.floor(tip.x))];
    expect(redAtTip(demo.picture("down")) - redAtTip(demo.picture("mended")), "it sparks").toBeGreaterThan(40);
  });
});
