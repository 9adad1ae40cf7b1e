import { STATES } from "../shared/format/cell.ts";
import { makeFrame } from "../shared/geometry/frame.ts";
import { makeSolid, polylineEnters } from "../shared/geometry/solid.ts";
import { add, distance, polylineLength } from "../shared/geometry/vector.ts";
import { glowLightsOf } from "../shared/mesh/glows.ts";
import { formIn } from "../shared/stringing/states.ts";
import { builtOf, cableIds, facingWalls } from "../shared/testing/build.ts";
import { randomDescription } from "../shared/testing/randomDescription.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { times } from "../shared/util/times.ts";
import { expect } from "./support/editor.ts";
import { needGodot, runScript, scriptOf } from "./support/godot.ts";
import { test } from "./support/godotGame.ts";
import { descriptionOf, differencesOf, markedLevelOf } from "./support/strungInGodot.ts";

needGodot();

/** Every town's cables, forms and curves are compared. One in so many also has its fallen pieces compared. */
const SHAPED_EVERY = 5;

test("GDScript strings the editor's cables in over 100 random towns", ({ game }) => {
  const plain = [referenceStreet(), ...times(100, (seed) => randomDescription(seed))];
  const projects = [...plain, ...times(24, (i) => randomDescription(i + 1, { dressed: true }))];
  const input = projects.map((project, i) => ({
    description: descriptionOf(project),
    shaped: i < plain.length && i % SHAPED_EVERY === 0,
  }));
  const { towns } = runScript(game, scriptOf("strung"), input).report;
  const tally = { cables: 0, poles: 0, sameRooms: 0, pieces: 0, samePieces: 0 };
  const differences = projects.flatMap((project, i) =>
    differencesOf(project, towns[i], tally).map((what) => `town ${i}: ${what}`),
  );
  expect(differences.slice(0, 20)).toEqual([]);
  expect(tally.cables).toBeGreaterThan(4_000);
  expect(tally.poles).toBeGreaterThan(50);
  expect(tally.pieces).toBeGreaterThan(2_000);
  // Where a piece only just clears something, 32 bits may choose another way for it to lie.
  expect(tally.samePieces / tally.pieces).toBeGreaterThan(0.95);
  expect(tally.sameRooms / tally.cables).toBeGreaterThan(0.9);
});

test("a description that GDScript cannot string gets an error that names the place", ({ game }) => {
  const changed = (change) => {
    const description = structuredClone(descriptionOf(facingWalls(20, 10)));
    const { cell, recipes } = description;
    change({ description, cell, building: cell.buildings[0], part: recipes[0].parts[0] });
    return { description };
  };
  const street = { id: "long", points: [0, 9e6].map((x) => [x, 50]), width: 4 };
  const pin = { id: "c", from: "a/wall/hook", to: "a/wall/hook" };
  const set = (name, keys) => (parts) => Object.assign(parts[name], keys);
  const cases = [
    [set("cell", { wires: [{ id: "w" }] }), 'cell.wires: stringing at load does not take "wires"'],
    [set("cell", { seas: [{ id: "s" }] }), 'does not take "seas"'],
    [set("building", { dent: {} }), 'cell.buildings.a.dent: stringing at load does not take "dent"'],
    [set("part", { surface: "solid" }), 'recipes.wall.parts.wall.surface: stringing at load does not take "surface"'],
    [set("cell", { stretes: [] }), 'cell.stretes: unknown key "stretes" (did you mean "streets"?)'],
    [set("description", { cell: undefined }), 'The description: "cell" is missing'],
    [set("description", { recipes: {} }), "recipes: expected a list, but found a dictionary"],
    [set("cell", { version: 3 }), "cell.version: expected a whole number from 1 up to 2, but found 3"],
    [set("cell", { mess: 1.5 }), "cell.mess: expected a number from 0 up to 1, but found 1.5"],
    [set("cell", { state: "melted" }), 'but found "melted"'],
    [set("cell", { style: "fantasie" }), 'cell.style: there is no style "fantasie" (did you mean "fantasy"?)'],
    [set("cell", { ground: { origin: [0, 0], spacing: 1, heights: [[0, 1], [0]] } }), "heights.1: this row has 1"],
    [set("cell", { style: "house", streets: [street] }), "over the limit of 20000 automatic poles"],
    [set("cell", { cables: [pin] }), "cell.cables.c: this pinned cable has both ends at one point"],
    [set("building", { id: "b" }), 'cell.buildings.b: duplicate id "b"'],
    [set("building", { id: "a/b" }), 'cannot contain "/"'],
    [set("building", { at: [0, 0] }), "cell.buildings.a.at: expected a list with a length of 3, but it has 2"],
    [set("building", { at: [0, "up", 0] }), 'cell.buildings.a.at.1: expected a number, but found "up"'],
    [set("building", { scale: [0, 1, 1] }), "a scale cannot be 0"],
    [set("building", { recipe: "walls" }), 'there is no recipe "walls" (did you mean "wall"?)'],
    [set("building", { fixings: [{ id: "f", part: "roof", kind: "service", at: [0, 0, 0] }] }), 'no part "roof"'],
    [set("part", { size: ["2 +", 1, 1] }), 'parts.wall: in "2 +", expected a number or a parameter but found the end'],
    [set("part", { size: ["width", 1, 1] }), 'there is no parameter "width"'],
    [set("part", { size: ["1 / 0", 1, 1] }), "the result is not a finite number"],
    [set("part", { size: ["1 - 2", 1, 1] }), "each size must be above 0"],
    [set("part", { repeat: [{ count: "1e12", step: [1, 0, 0] }] }), "over the limit of 1000 copies"],
  ];
  const forgiven = [
    set("cell", { mess: "1", state: "Broken", zones: null, "x-note": 1, $schema: "", style: " PLAIN" }),
    set("cell", { cables: [{ ...pin, to: "b/wall/gone" }] }),
    ({ cell, building }) => {
      Object.assign(cell, { version: 2, groups: [{ id: "g", members: { buildings: ["a", "b"] } }] });
      building.on = "b";
    },
  ];
  const input = [...forgiven, ...cases.map(([change]) => change)].map(changed);
  const [loose, orphan, arranged, ...refused] = runScript(game, scriptOf("strung"), input).report.towns;
  expect(refused.map(({ errors }) => errors)).toEqual(cases.map(([, error]) => [expect.stringContaining(error)]));
  const ids = cableIds(builtOf(facingWalls(20, 10)));
  expect(ids).toHaveLength(1);
  expect(loose).toMatchObject({ ids, errors: [], warnings: [] });
  expect(arranged).toMatchObject({ ids, errors: [], warnings: [] });
  expect(orphan).toMatchObject({ ids, warnings: [expect.stringContaining('there is no fixing "b/wall/gone"')] });
});

test("a game strings a description and its own markers, at once and in the background", ({ game }) => {
  const street = referenceStreet();
  const ground = 2;
  const west = builtOf(street).layout.buildings.filter(({ frame }) => frame.at[0] < 25);
  const level = markedLevelOf(game, west, ground);
  const { buildings } = level;
  const houses = street.cells[0].buildings.filter(({ recipe }) => recipe !== "post");
  street.cells = [{ ...street.cells[0], style: "fantasy", state: "broken", mess: 0.3, buildings: houses }];
  const expected = /the cell cannot be strung/;
  const input = { street: descriptionOf(street), level };
  const { report, output } = runScript(game, scriptOf("strung_cell"), input, { expected });

  const { cables } = builtOf(street).stringing;
  expect(cables.length).toBeGreaterThan(100);
  for (const state of STATES) {
    expect(report.street[state].map(({ id, form }) => [id, form])).toEqual(cables.map((c) => [c.id, formIn(c, state)]));
  }
  const parted = cables.filter((cable) => formIn(cable, "broken") === "parted");
  expect(report.street).toMatchObject({ first: "broken", ends: parted.length });
  expect(report).toMatchObject({ poles: [3, 3], cut: "parted", native: cableIds(builtOf(facingWalls(20, 10))) });
  expect(report.copy).toEqual([cables.length, 1, "slack", true]);
  const glows = glowLightsOf(cables, builtOf(street).style);
  expect(report.glows).toHaveLength(glows.length);
  for (const { at, color, energy } of glows) {
    const own = report.glows.find((glow) => distance(glow.at, at) < 1);
    expect([...own.color, ...own.energy]).toEqual([...color, ...energy].map((value) => expect.closeTo(value, 1)));
  }
  expect(JSON.stringify(report.street_in_background) === JSON.stringify(report.street)).toBe(true);
  expect(report.street_frames).toBeGreaterThan(3);

  const { markers } = report;
  expect(report.is_child).toBe(true);
  expect(markers.taut.length).toBeGreaterThan(100);
  expect(JSON.stringify(report.markers_in_background) === JSON.stringify(markers)).toBe(true);
  expect(report.marker_frames).toBeGreaterThan(10);

  const solids = buildings.flatMap(({ boxes }) =>
    boxes.map(({ centre, size }) =>
      makeSolid(makeFrame(add(centre, [0, 0.01 - size[1] / 2, 0]), 0), add(size, [-0.02, -0.02, -0.02])),
    ),
  );
  const pieces = STATES.flatMap((state) => markers[state].flatMap((cable) => cable.pieces));
  const withRole = (role) => pieces.filter((piece) => piece.role === role).map(({ points }) => points);
  const lowest = (lines) => Math.min(...lines.map((points) => Math.min(...points.map(([, y]) => y - ground))));
  const [hangs, tails, lying] = ["hang", "tail", "lie"].map(withRole);
  expect(Math.min(tails.length, lying.length)).toBeGreaterThan(40);
  expect(pieces.filter(({ points }) => polylineEnters(solids, points)).length).toBe(0);
  expect(lowest(hangs)).toBeGreaterThan(2.98);
  expect(lowest([...tails, ...lying])).toBeGreaterThan(0);
  expect(tails.filter((points) => points.at(-1)[1] < ground + 0.1).length).toBeGreaterThan(0.8 * tails.length);
  expect(Math.min(...tails.map(polylineLength))).toBeGreaterThan(1.5);
  const spots = buildings.flatMap(({ fixings }) => fixings.map(({ at }) => at));
  const isOnMarker = (point) => spots.some((spot) => distance(spot, point) < 0.01);
  expect(hangs.every((points) => isOnMarker(points[0]) && isOnMarker(points.at(-1)))).toBe(true);

  const crossings = (list) => list.filter(({ pieces: [{ points }] }) => points[0][2] * points.at(-1)[2] < 0).length;
  expect(crossings(markers.taut)).toBeGreaterThan(20);
  expect([report.walled.length > 20, crossings(report.walled)]).toEqual([true, 0]);

  expect(report.refused).toEqual(Array(7).fill(null));
  for (const cause of ['take "ground"', "fixing_walltop: this is no kind", "scene tree first", "no node under it"]) {
    expect(output).toContain(cause);
  }
});
