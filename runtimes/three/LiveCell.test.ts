import { BoxGeometry, Group, Mesh, Object3D, PerspectiveCamera, PlaneGeometry, Ray, Raycaster, Vector3 } from "three";
import { expect, test } from "vitest";
import { liveTexts } from "../../shared/export/liveFiles.ts";
import { STATES } from "../../shared/format/cell.ts";
import { heightAt } from "../../shared/geometry/catenary.ts";
import { subdivided } from "../../shared/geometry/polyline.ts";
import { distance, planDistance, polylineLength } from "../../shared/geometry/vector.ts";
import { builtOf, facingWalls } from "../../shared/testing/build.ts";
import { damagedLiveFiles, withWrongLetter } from "../../shared/testing/damagedLiveFiles.ts";
import { glowingCable } from "../../shared/testing/glowing.ts";
import { referenceStreet } from "../../shared/testing/referenceStreet.ts";
import { tiedRuns } from "../../shared/testing/tiedRuns.ts";
import { finish } from "../../shared/util/steps.ts";
import { createLightBudget, stringCell, stringCellAsync, stringObjects, stringObjectsAsync } from "./index.ts";
import { loadedLiveCell, parseLiveFile } from "./loadedLiveCell.ts";

const street = referenceStreet();
const built = builtOf(street);
const text = liveTexts(built).at(-1)[1];
const loaded = () => finish(loadedLiveCell(parseLiveFile(text)));
const described = (project, change = {}) => ({ ...project, cell: { ...project.cells[0], ...change } });
const pinned = [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", sag: 0.05 }];
const oneCable = (change = {}) => stringCell(described(facingWalls(20, 8, { mess: 0, cables: pinned }), change));
const arrays = ({ points }) => points.map((point) => point.toArray());
const drawn = (cell) => cell.getObjectsByProperty("isMesh", true).filter(({ visible }) => visible);

test.each([
  ["loaded", loaded],
  ["strung", () => stringCell(described(street))],
])("a %s cell has the editor's cables and lights in every state", (_, make) => {
  const cell = make();
  expect(cell.cableIds).toEqual(built.stringing.cables.map(({ id }) => id));
  for (const state of STATES) {
    cell.state = state;
    let worst = 0;
    for (const { cable, form, curve, pieces } of built.shapes(state)) {
      const own = cell.piecesOf(cable.id);
      expect([cell.formOf(cable.id), ...own.map(({ role }) => role)]).toEqual([
        form,
        ...pieces.map(({ role }) => role),
      ]);
      for (const [i, { role, points }] of pieces.entries()) {
        const found = arrays(own[i]);
        worst = Math.max(worst, distance(found[0], points[0]), distance(found.at(-1), points.at(-1)));
        for (const at of role === "hang" ? found : [])
          worst = Math.max(worst, Math.abs(at[1] - heightAt(curve, planDistance(curve.a, at) / curve.span)));
      }
    }
    expect(worst).toBeLessThan(0.005);
    const lit = (ends) => ends.map(({ cable, light }) => [cable, light]);
    expect(lit(cell.liveEnds())).toEqual(lit(built.liveEnds(state)));
    expect(drawn(cell).length).toBeLessThanOrEqual(3);
  }
});

test("every cable of the street can be cut, keeps its length, and rests clear of every box within three seconds", () => {
  const cell = loaded();
  cell.state = "slack";
  cell.update({ time: 10 });
  const landed = [];
  cell.onLanded = ({ cable }) => landed.push(cable);
  const lengths = cell.cableIds.map((id) => polylineLength(arrays(cell.piecesOf(id)[0])));
  for (const [i, id] of cell.cableIds.entries()) cell.cut(id, (i % 11) / 10);
  cell.update({ time: 13 });
  expect(landed.sort()).toEqual(cell.cableIds.sort());
  let kept = 0;
  for (const [i, id] of cell.cableIds.entries()) {
    const [tail, stub] = cell.piecesOf(id).map(arrays);
    for (const points of [tail, stub]) {
      expect(built.layout.obstacles.hit(points)?.part?.id, id).toBeUndefined();
      const [before, end] = points.slice(-2);
      const isResting = built.layout.obstacles.nearest(end, 0.06) !== undefined;
      expect(isResting || planDistance(before, end) < 0.11, id).toBe(true);
    }
    if (Math.abs(polylineLength(tail) + polylineLength(stub) - lengths[i]) < 0.05) kept++;
  }
  expect(kept / lengths.length).toBeGreaterThan(0.95);
});

test("a cut falls from where it hung, changes no other cable, outlasts states, and can be mended", () => {
  const cell = loaded();
  const all = () => cell.cableIds.map((id) => cell.piecesOf(id));
  const before = all();
  const index = before.findIndex(([{ points }]) => points[0].distanceTo(points.at(-1)) > 15);
  const id = cell.cableIds[index];
  const place = cell.pointOn(id, 0.2);
  expect([cell.cut(id, 0.2), cell.cut(id, 0.7)]).toEqual([true, false]);
  const tip = (time) => {
    cell.update({ time });
    return cell.liveEnds()[0].position;
  };
  expect(tip(0).distanceTo(place)).toBeLessThan(0.1);
  expect(tip(0).y - tip(0.5).y).toBeCloseTo(0.5 * 9.81 * 0.25, 1);
  expect(tip(3).y).toBeLessThan(0.05);
  expect(cell.piecesOf(id)[0].points[0]).toEqual(before[index][0].points.at(-1));
  expect(all().toSpliced(index, 1)).toEqual(before.toSpliced(index, 1));
  const rest = cell.piecesOf(id);
  for (const state of STATES) {
    cell.state = state;
    expect([cell.formOf(id), cell.piecesOf(id)]).toEqual(["parted", rest]);
  }
  cell.state = "taut";
  cell.mend(id);
  expect([all(), cell.liveEnds()]).toEqual([before, []]);
  expect(() => cell.cut(id, 2)).toThrow("0 to 1");
  expect(() => cell.cut("nothing")).toThrow('no cable "nothing"');
});

test.each([
  ["loaded", () => finish(loadedLiveCell(parseLiveFile(liveTexts(builtOf(tiedRuns())).at(-1)[1])))],
  ["strung", () => stringCell(described(tiedRuns(), { version: 2 }))],
])("in a %s cell, runs that are tied to a cut cable come down with their knots", (_, make) => {
  const cell = make();
  const { cables } = builtOf(tiedRuns()).stringing;
  const [host, feed, spur, drop] = [undefined, "feed", "spur", "drop"].map(
    (id) => cables.find(({ run }) => run === id).id,
  );
  const lineOf = (id) => arrays(cell.piecesOf(id)[0]);
  const gapTo = (id, knot) =>
    Math.min(...cell.piecesOf(id).flatMap((piece) => subdivided(arrays(piece), 0.01).map((at) => distance(at, knot))));
  const before = [feed, spur, drop].map(lineOf);
  cell.cut(host, 0.6);
  for (const time of [0, 0.4, 0.8, 3]) {
    cell.update({ time });
    expect(gapTo(host, lineOf(feed).at(-1)), `at ${time} s`).toBeLessThan(0.1);
    expect(distance(lineOf(feed)[0], before[0][0])).toBeLessThan(0.001);
  }
  expect(Math.max(gapTo(feed, lineOf(spur)[0]), gapTo(host, lineOf(drop)[0]))).toBeLessThan(0.01);
  expect(lineOf(feed).at(-1)[1]).toBeLessThan(before[0].at(-1)[1] - 3);
  expect(Math.min(...[feed, spur, drop].flatMap(lineOf).map(([, y]) => y))).toBeGreaterThan(-0.001);
  expect(distance(cell.clone().piecesOf(feed)[0].points.at(-1).toArray(), lineOf(feed).at(-1))).toBeLessThan(0.001);
  cell.cut(feed, 0.5);
  expect(Math.min(...cell.piecesOf(feed).map((piece) => gapTo(host, arrays(piece)[0])))).toBeLessThan(0.01);
  for (const id of [host, feed]) cell.mend(id);
  expect([feed, spur, drop].map(lineOf)).toEqual(before);
});

test("a cut rests on the game's physics, in a cell that has been moved", () => {
  const cell = oneCable();
  cell.position.set(100, 10, 0);
  cell.castRay = (from) => (from.x > 102 ? from.clone().setY(12) : undefined);
  cell.cut(cell.cableIds[0], 0.9);
  cell.update({ time: 3 });
  const points = arrays(cell.piecesOf(cell.cableIds[0])[0]);
  expect(points.at(-1)[1]).toBeCloseTo(12.025, 3);
  expect(Math.min(...points.map(([, y]) => y))).toBeCloseTo(10.025, 3);
});

test("rays and spheres meet a cable where wind and blasts have moved it", () => {
  const cell = oneCable();
  const [id] = cell.cableIds;
  const aside = (play) => {
    cell.update(play);
    return cell.pointOn(id, 0.5).z;
  };
  const still = [1, 1.3, 5.1].map((time) => aside({ time }));
  expect(aside({ time: 1, wind: { direction: new Vector3(0, 0, 5), strength: 1, gusts: 0 } }) - still[0]).toBeCloseTo(
    1,
  );
  const at = cell.pointOn(id, 0.4);
  const up = (z) => new Ray(new Vector3(at.x, 0, z), new Vector3(0, 1, 0));
  expect(cell.hitByRay(up(at.z))).toMatchObject({ cable: id, along: expect.closeTo(0.4, 2) });
  const cast = (z) => new Raycaster(up(z).origin, up(z).direction).intersectObject(cell).map(({ point }) => point.y);
  expect([cast(at.z), cast(0)]).toEqual([[expect.closeTo(at.y, 1)], []]);
  expect([cell.hitByRay(up(0)), cell.hitByRay(up(at.z), 5)]).toEqual([undefined, undefined]);
  expect([0.9, 1.1].map((radius) => cell.hitBySphere(at.clone().setY(at.y - 1), radius).length)).toEqual([0, 1]);
  cell.update({ time: 1 });
  cell.blast(new Vector3(10, 7, -2), 10);
  expect(aside({ time: 1.3 }) - still[1]).toBeGreaterThan(0.4);
  expect(aside({ time: 5.1 })).toBe(still[2]);
});

test("what is done within a radius is saved as plain data, and restored or cloned", () => {
  const cell = loaded();
  const centre = new Vector3(20, 7, 0);
  const dark = cell.setPoweredWithin(centre, 2, false);
  const cut = cell.cutWithin(centre, 3);
  const fallen = cell.setStateWithin(new Vector3(40, 7, 0), 3, "fallen");
  for (const ids of [cut, fallen, dark]) expect(ids.length).toBeGreaterThan(0);
  cell.state = "slack";
  cell.update({ time: 3 });
  const near = cell.liveEndsNear(centre, 15).map(({ cable }) => cable);
  expect(near.length).toBeGreaterThan(0);
  expect(near.filter((id) => dark.includes(id))).toEqual([]);

  const other = loaded();
  other.cut(other.cableIds.find((id) => !cut.includes(id)));
  other.restore(JSON.parse(JSON.stringify(cell.save())));
  const facts = (each) =>
    each.cableIds.map((id) => [each.formOf(id), each.stateOf(id), each.isCablePowered(id), each.isCut(id)]);
  for (const copy of [other, cell.clone()]) expect([facts(copy), copy.save()]).toEqual([facts(cell), cell.save()]);
  expect(other.mendWithin(centre, 5).sort()).toEqual(cut.sort());
  expect(() => other.restore({ version: 1, state: "melted" })).toThrow(/not what a cell saved: state/);
});

test("a damaged file is refused with its cause, wherever a table has a wrong letter", () => {
  const load = (damaged) => () => finish(loadedLiveCell(parseLiveFile(damaged)));
  for (const [damaged, cause] of damagedLiveFiles(text)) expect(load(damaged)).toThrow(cause);
  const file = JSON.parse(text);
  const wired = { ...file, model: "old.live.glb", wires: [{ id: "bell", node: "wire_bell" }] };
  expect(load(JSON.stringify(wired))).toThrow('old.live.glb lacks the wire "bell"');
  for (let at = 200; at < 2000; at += 90) {
    const tables = { ...file.tables, curves: withWrongLetter(file.tables.curves, at) };
    expect(load(JSON.stringify({ ...file, tables }))).toThrow('"curves" is damaged');
  }
});

test("cutting and mending for ever takes no more room", () => {
  const cell = oneCable();
  for (let i = 0; i < 1000; i++) {
    cell[i % 2 ? "mend" : "cut"](cell.cableIds[0]);
    cell.update({ time: i });
  }
  expect(cell.bent.tables.cables.count).toBeLessThan(2000);
});

test("a budget's lights go to the nearest ends of all cells, and fade as they move", () => {
  const cells = [0, 100].map((x) => {
    const cell = oneCable({ cables: [{ ...pinned[0], fate: "break" }], state: "broken" });
    cell.position.x = x;
    return cell;
  });
  const [lightBudget, camera] = [createLightBudget(1), new PerspectiveCamera()];
  const [light] = lightBudget.children;
  const frames = Array.from({ length: 50 }, (_, i) => {
    camera.position.x = i < 5 ? 0 : 100;
    for (const cell of cells) cell.update({ time: i / 60, reducedFlashing: true, lightBudget });
    lightBudget.update(camera);
    return { x: light.position.x, intensity: light.intensity };
  });
  expect([frames[0].x < 50, frames.at(-1).x > 50, frames.at(-1).intensity]).toEqual([true, true, frames[0].intensity]);
  for (const [i, { x, intensity }] of frames.slice(1).entries()) {
    expect(Math.abs(intensity - frames[i].intensity)).toBeLessThan(0.1 * frames[0].intensity);
    if (x !== frames[i].x) expect(intensity).toBe(0);
  }
  expect(cells.map((cell) => cell.liveEnds()[0].light)).toEqual([false, true]);
  expect(cells.flatMap((cell) => cell.getObjectsByProperty("isPointLight", true))).toEqual([]);
});

test("glows take their lights from a budget, and make way for a live end", () => {
  const [glowing, parted] = ["taut", "broken"].map((state) => stringCell(described(glowingCable(), { state })));
  const [lightBudget, camera] = [createLightBudget(1), new PerspectiveCamera()];
  const colorAt = (time, cells) => {
    for (const cell of cells) cell.update({ time, glowLights: 2, reducedFlashing: true, lightBudget });
    lightBudget.update(camera);
    expect(cells.flatMap((cell) => cell.getObjectsByProperty("isPointLight", true))).toEqual([]);
    return lightBudget.children.filter(({ intensity }) => intensity > 0).map(({ color }) => color.toArray());
  };
  camera.position.set(10, 0, 8);
  camera.updateMatrixWorld();
  expect(colorAt(0, [glowing])).toEqual([[1, 0, 0]]);
  expect(colorAt(1, [glowing, parted])).toEqual([[1, 1, 1]]);
});

function lane(...others) {
  const root = new Group();
  for (const side of [-1, 1]) {
    const house = new Group().add(new Mesh(new BoxGeometry(10, 8, 6).translate(0, 4, 0)));
    house.position.set(0, 20, 8 * side);
    house.rotation.y = side > 0 ? Math.PI : 0;
    for (let x = -4; x <= 4; x++) {
      const marker = Object.assign(new Object3D(), { name: `fixing_wallTop${x + 4}` });
      marker.position.set(x, 7.5, 3.15);
      house.add(marker);
    }
    root.add(house);
  }
  return root.add(new Mesh(new PlaneGeometry(60, 60).rotateX(-Math.PI / 2).translate(0, 20, 0)), ...others);
}

test("named objects are strung clear of the game's meshes, and cuts rest on those", async () => {
  const open = stringObjects(lane(), { mess: 1 });
  const root = lane(new Mesh(new BoxGeometry(5, 30, 0.2).translate(-3.5, 25, 0)));
  const cell = await stringObjectsAsync(root, { mess: 1 });
  const middles = (each) => each.cableIds.map((id) => each.pointOn(id, 0.5).x);
  expect(Math.min(...middles(open))).toBeLessThan(-1.2);
  expect([cell.parent, cell.cableIds.length > 2]).toEqual([root, true]);
  expect(Math.min(...middles(cell))).toBeGreaterThan(-1.1);
  cell.cut(cell.cableIds[0], 1);
  cell.update({ time: 3 });
  expect(cell.liveEnds()[0].position.y).toBeCloseTo(20.025, 2);
  expect(() => stringObjects(new Group())).toThrow("nothing to string");
  expect(() => stringObjects(lane(Object.assign(new Object3D(), { name: "fixing_walltop" })))).toThrow(
    "fixing_wallTop",
  );
});

test("the background form gives the same cables, and can be given up", async () => {
  expect((await stringCellAsync(described(street))).cableIds).toEqual(loaded().cableIds);
  await expect(stringCellAsync(described(street), AbortSignal.abort())).rejects.toThrow(/abort/);
});
