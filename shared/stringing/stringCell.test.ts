import { describe, expect, test } from "vitest";
import { freezeBuildings, thawBuildings } from "../edits/freeze.ts";
import { STATES } from "../format/cell.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { builtOf, cableIds, project, recipe } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { formIn } from "./states.ts";

const street = referenceStreet();
const all = builtOf(street).stringing.cables;
const band = (id, from, to, values) => ({
  id,
  points: [
    [from, -30],
    [to, -30],
    [to, 30],
    [from, 30],
  ],
  ...values,
});
const cablesWith = (zones, cell) => builtOf(street, { zones, ...cell }).stringing.cables;
const ids = (cables) => cables.map(({ id }) => id);
const xs = ({ from, to }) => [from.at[0], to.at[0]];
const within = (least, most) => (x) => x > least && x < most;

describe("zones", () => {
  test("a cable needs both ends to allow it, and the smaller zone wins", () => {
    const outside = all.filter((cable) => !xs(cable).some(within(10.01, 20.01)));
    const inside = all.filter((cable) => xs(cable).every(within(10.01, 30.01)));
    for (const { length } of [outside, inside]) expect(length).toSatisfy((count) => count > 0 && count < all.length);
    expect(ids(cablesWith([band("z", 10.01, 20.01, { mess: 0 })]))).toEqual(ids(outside));
    const nested = [band("big", -99, 99, { mess: 0 }), band("small", 10.01, 30.01, { mess: 1 })];
    expect(ids(cablesWith(nested, { mess: 0.5 }))).toEqual(ids(inside));
  });

  test("a zone that is kept clear drops what crosses it, however thin it is", () => {
    const { cables, dropped } = builtOf(street, { zones: [band("view", 14.01, 14.02, { keepClear: true })] }).stringing;
    const crosses = (cable) => Math.min(...xs(cable)) < 14.02 && Math.max(...xs(cable)) > 14.01;
    expect(ids(cables)).toEqual(ids(all.filter((cable) => !crosses(cable))));
    expect(dropped.filter(({ fault }) => fault.reason === "keptClear").length).toBe(all.filter(crosses).length);
    expect(all.filter(crosses).length).toBeGreaterThan(3);
    expect(cables.length).toBeGreaterThan(0);
  });

  test("a wrecked corner is wrecked in every state", () => {
    for (const [i, cable] of cablesWith([band("wreck", -9, 12.01, { state: "fallen" })]).entries()) {
      const isInside = (xs(cable)[0] + xs(cable)[1]) / 2 < 12.01;
      for (const state of STATES) expect(formIn(cable, state)).toBe(formIn(all[i], isInside ? "fallen" : state));
    }
  });
});

describe("freezing", () => {
  const [{ buildings }] = street.cells;
  const everything = buildings.map(({ id }) => id);
  const frozen = freezeBuildings(builtOf(street), everything)(street);

  test("keeps the cables and their rolls through a new seed, a new mess and a move", () => {
    const moved = buildings.with(0, { ...buildings[0], at: [0.3, 0, -10.6] });
    const built = builtOf(frozen, { seed: 99, mess: 0.2, buildings: moved });
    expect(cableIds(built)).toEqual(ids(all));
    expect(built.stringing.cables.find(({ from }) => from.owner.id === buildings[0].id).from.owner.frame.at).toEqual([
      0.3, 0, -10.6,
    ]);
  });

  test("lists a cable that becomes blocked", () => {
    const tower = recipe("tower", [{ id: "box", at: [0, 0, 0], size: [2, 20, 2] }], "prop");
    const whole = { ...frozen, recipes: [...frozen.recipes, tower] };
    const built = builtOf(whole, {
      buildings: [...buildings, { id: "tower", recipe: "tower", at: [10, 0, 0], yaw: 0 }],
    });
    expect(cableIds(built)).toEqual(ids(all));
    expect(cellFindings(built, whole)[0].message).toContain("passes through tower/box");
  });

  test("a selection changes no cable, and thawing gives the document back", () => {
    expect(cableIds(builtOf(freezeBuildings(builtOf(street), everything.slice(0, 3))(street)))).toEqual(ids(all));
    expect(thawBuildings("town", everything)(frozen)).toEqual(street);
  });
});

test("a scaled and mirrored building takes its boxes and fixings with it", () => {
  const fixings = [{ id: "hook", kind: "service", at: [1, 0.5, 0.5] }];
  const shed = recipe("shed", [{ id: "box", at: [2, 0, 0], size: [2, 4, 6], fixings }]);
  const { layout } = builtOf(
    project([shed], { buildings: [{ id: "a", recipe: "shed", at: [10, 0, 0], yaw: 90, scale: [-2, 3, 1] }] }),
  );
  expect(layout.boxes.items).toMatchObject([{ at: [10, 0, 4], size: [4, 12, 6], yaw: 90 }]);
  expect(layout.fixings).toMatchObject([{ at: [10, 6, 6], facing: [expect.closeTo(0), 0, 1] }]);
});
