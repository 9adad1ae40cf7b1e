// What check-level.mjs does not judge of the reference levels.
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { openGltf } from "../node/modelFiles.ts";
import { editCell } from "../shared/edits/edit.ts";
import { suggestedScale } from "../shared/levelImport/choices.ts";
import { whyFewCables } from "../shared/problems/rules/fewCables.ts";
import { edited, importLevel, rolesOf, withRoadsTraced } from "../shared/testing/levels.ts";

const imported = async (name, options = {}) =>
  importLevel((await openGltf(resolve("../shared/data/levels", name))).document, options);
const endsOf = (cables) =>
  cables
    .map(({ from, to }) =>
      [from.at, to.at]
        .flat()
        .map((x) => x.toFixed(2))
        .join(),
    )
    .sort();

test("the village gets about as many cables however it is grouped", async () => {
  const counts = [];
  for (const name of ["village", "village-nested", "village-joined"])
    counts.push((await imported(`${name}.glb`)).cables.length);
  expect(Math.min(...counts) / Math.max(...counts)).toBeGreaterThan(0.8);
});

test("the tiled city keeps its cables in other units, and its pins when a tile is erased", async () => {
  const [city, scaled] = [await imported("gridmap.glb"), await imported("gridmap-units.glb", { scale: 10 })];
  expect([suggestedScale(city.scene), suggestedScale(scaled.scene)]).toEqual([undefined, 10]);
  expect(endsOf(scaled.cables)).toEqual(endsOf(city.cables));

  const pins = city.cables.map(({ id, from, to }) => ({ id, from: from.id, to: to.id }));
  const pinned = edited(
    city,
    editCell("level", (cell) => Object.assign(cell, { cables: pins })),
  );
  const erased = await imported("gridmap-one-erased.glb", { into: pinned });
  const { vanished } = erased.plan;
  const left = city.cables.filter(
    ({ from, to }) => !vanished.includes(from.owner.id) && !vanished.includes(to.owner.id),
  );
  expect([vanished.length, left.length < pins.length]).toEqual([1, true]);
  expect(endsOf(erased.cables.filter(({ choice }) => choice))).toEqual(endsOf(left));
});

test("Truck Town has ten houses and ten lamps, and is offered poles that drop to them", async () => {
  const town = await imported("truck-town.glb");
  const having = (role) => Object.values(rolesOf(town)).filter((each) => each === role).length;
  expect([having("building"), having("pole"), whyFewCables(town.built).remedy.action]).toEqual([10, 10, "traceRoads"]);
  const { cables } = withRoadsTraced(town);
  for (const kind of ["line", "drop"])
    expect(cables.filter((each) => each.kind === kind && each.from.owner.automatic).length).toBeGreaterThan(10);
  const dropped = cables.filter(({ kind, from }) => kind === "drop" && from.owner.automatic);
  expect([rolesOf(town).RoadMesh, new Set(dropped.map(({ to }) => to.owner)).size]).toEqual(["ground", 10]);
});

test("the room's floor is its ground", async () => {
  const { built, cell } = await imported("room.glb");
  expect([built.layout.ground(1, 1), cell.source.level.floor]).toEqual([expect.closeTo(0), true]);
});
