import { describe, expect, it } from "vitest";
import { chooseCable } from "../edits/cables.ts";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { transformed } from "../geometry/affine.ts";
import { lowestPoint } from "../geometry/catenary.ts";
import { distance } from "../geometry/vector.ts";
import { mountOf } from "../layout/placeBuilding.ts";
import { traceRoads } from "../layout/traceRoads.ts";
import { flatten, rootNodes } from "../models/flatten.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { whyFewCables } from "../problems/rules/fewCables.ts";
import { curveIn } from "../stringing/states.ts";
import {
  box,
  COTTAGE,
  cottages,
  edited,
  faultsOf,
  GROUND,
  importLevel,
  joined,
  rolesOf,
  withRoadsTraced,
} from "../testing/levels.ts";
import { HOUSE, POST, sceneOfObjects } from "../testing/scenes.ts";
import { piecesAround, suggestedScale, withJoined, withOpened, withRole } from "./choices.ts";
import { NO_CHOICES, objectsOf } from "./levelObjects.ts";
import { readLevel } from "./readLevel.ts";

const STREET = [GROUND, ...cottages(3)];
const street = importLevel(STREET);
const idsOf = ({ cables }) => cables.map(({ id }) => id);
const mountsOf = ({ built }) => built.layout.fixings.map(mountOf);

function nested(objects, groups) {
  const document = sceneOfObjects(objects);
  for (const [name, members] of Object.entries(groups)) {
    const group = document.createNode(name);
    for (const node of rootNodes(document)) if (members.test(node.getName())) group.addChild(node);
    document.getRoot().getDefaultScene().addChild(group);
  }
  return document;
}

/** A roofless house of wall pieces, 8 m square and 9 m high. */
const WALL = [box([0, 0, 0], [4, 3, 0.3])];
const inPieces = (name, z) =>
  [0, 3, 6].flatMap((y) =>
    [-2, 2].flatMap((along) =>
      [-4, 4].flatMap((out) => [
        { name, boxes: WALL, at: [along, y, z + out] },
        { name, boxes: WALL, at: [out, y, z + along], yaw: 90 },
      ]),
    ),
  );

describe("a level as it is", () => {
  it("is strung on its real walls, and its cables fall on its real roofs", () => {
    expect(street.cables.length).toBeGreaterThan(40);
    expect(faultsOf(street)).toEqual([]);
    expect(cellFindings(street.built, street.source)).toEqual([]);
    expect(street.project.recipes.map(({ name }) => name).sort()).toEqual(["Ground", "House"]);
  });

  it("is saved as version 2, and opens with the same cables", () => {
    const files = printProject(street.project);
    expect(files.find(({ path }) => path.startsWith("cells/")).text).toContain('"version": 2');
    const { project, problems } = readProject(files);
    expect(problems).toEqual([]);
    expect(idsOf(edited({ ...street, project }))).toEqual(idsOf(street));
  });

  it.each([
    ["nested blocks", () => nested(STREET, { North: /House[123]/, South: /House[456]/, Level: /./ })],
    ["one joined mesh", () => [GROUND, joined("Mesh", cottages(3))]],
    ["one mesh with its ground", () => [joined("Mesh", STREET)]],
  ])("gets about as many cables from %s", (_, make) => {
    const level = importLevel(make());
    expect(level.cables.length / street.cables.length).toBeCloseTo(1, 0.3);
    expect(level.built.layout.buildings.filter(({ kind }) => kind === "building")).toHaveLength(6);
    expect(faultsOf(level)).toEqual([]);
  });

  it("joins houses of wall pieces to each other, and hangs nothing inside one", () => {
    const level = importLevel([GROUND, ...inPieces("Piece", -10), ...inPieces("Piece", 10)]);
    expect(level.cables.length).toBeGreaterThan(8);
    for (const { from, to } of level.cables) expect(from.at[2] * to.at[2]).toBeCloseTo(-(5.7 ** 2), 1);
    expect(faultsOf(level)).toEqual([]);
  });

  it("strings a courtyard, and not once it has a roof", () => {
    const wings = [-8, 8].flatMap((d) => [box([d, 0, 0], [4, 8, 20]), box([0, 0, d], [12, 8, 4])]);
    const open = importLevel([GROUND, { name: "Court", boxes: wings }]);
    expect(open.cables.length).toBeGreaterThan(10);
    expect(faultsOf(open)).toEqual([]);
    expect(importLevel([GROUND, { name: "Court", boxes: [...wings, box([0, 8, 0], [20, 1, 20])] }]).cables).toEqual([]);
  });

  it("drops a cable that has a roof over it or a hole under it, unless it is placed", () => {
    const canopy = { name: "Canopy", boxes: [box([0, 12, 0], [20, 0.2, 6.6])] };
    const halves = [-22, 22].map((z) => ({ name: "Ground", boxes: [box([0, -1, z], [40, 1, 40])] }));
    for (const [objects, reason] of [
      [[GROUND, canopy], "indoors"],
      [halves, "noFloor"],
    ]) {
      const level = importLevel([...objects, ...cottages(1)]);
      expect(level.cables).toEqual([]);
      const { from, to } = level.built.stringing.dropped.find(({ fault }) => fault.reason === reason);
      expect(edited(level, chooseCable("level", [from.id, to.id])).cables).toMatchObject([{ fault: undefined }]);
    }
  });

  it("fixes to poles, and not to trees, rocks or windows", () => {
    const tree = [box([0, 0, 0], [0.5, 4, 0.5], "cylinder"), box([0, 4, 0], [5, 5, 5], "hip")];
    const document = sceneOfObjects([
      GROUND,
      { name: "Mesh", boxes: tree, at: [20, 0, 0] },
      { name: "Cliff", boxes: [box([-30, 0, 0], [10, 12, 30])] },
      { name: "Thing", boxes: POST, at: [9, 0, 0] },
      { name: "Shop", boxes: [box([0, 0, 0], [6, 8, 6])] },
      { name: "Front", boxes: [box([0, 0, 3], [6, 8, 0.04])] },
    ]);
    rootNodes(document).at(-1).getMesh().listPrimitives()[0].setMaterial(document.createMaterial("WindowGlass"));
    const level = importLevel(document);
    expect([...new Set(level.built.layout.fixings.map(({ owner }) => owner.id))]).toEqual(["shop", "thing"]);
    expect(level.built.layout.fixings.filter(({ facing }) => facing[2] > 0.5)).toEqual([]);
    expect(level.cables.map(({ kind }) => kind)).toContain("drop");
  });

  it("puts every vertex where it was, and stores a mesh once however it is turned, mirrored or tilted", () => {
    const poses = [
      { scale: [-1, 1, 1], yaw: 77 },
      { scale: [1.5, 2, -0.5], yaw: 200 },
      { rotation: [0.6, 0, 0, 0.8], scale: [1, 2, -3] },
      { rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2] },
      { scale: [1, -1, 1] },
    ];
    const level = importLevel(
      poses.map((pose, i) => ({ name: `House ${i}`, boxes: HOUSE, at: [i * 40, i, 900], ...pose })),
    );
    expect(level.plan.models).toHaveLength(1);
    for (const [i, node] of rootNodes(level.document).entries()) {
      const [{ triangles, toWorld }] = level.built.layout.buildings[i].meshes;
      const { positions } = flatten([node]).surfaces[0];
      for (let k = 0; k < positions.length; k += 3) {
        expect(distance(transformed(toWorld, triangles.positions.subarray(k)), positions.subarray(k))).toBeLessThan(
          0.002,
        );
      }
    }
  });

  it("stands on the cell's ground if it has none of its own", () => {
    const level = importLevel(cottages(1));
    expect([level.cell.source.level.floor, level.cables.length > 0]).toEqual([false, true]);
  });

  it("takes a room's floor for the ground, and not its ceiling", () => {
    const slab = (name, y) => ({ name, boxes: [box([0, y, 0], [12, 0.2, 8])] });
    const walls = [-4, 4].map((z) => ({ name: "Side", boxes: [box([0, 0, z], [12, 3, 0.2])] }));
    const level = importLevel([slab("Cube", 3), slab("Cube.001", -0.2), ...walls]);
    expect(level.built.layout.ground(1, 1)).toBeCloseTo(0);
    expect(level.built.layout.obstacles.beneath([1, 2, 1]).distance).toBeCloseTo(2);
  });
});

describe("clearance", () => {
  const crossing = (level) => level.cables.filter(({ from, to }) => from.at[2] * to.at[2] < 0);
  const DECK = box([0, 4, 0], [20, 0.3, 3]);
  const stairs = Array.from({ length: 16 }, (_, i) => box([10.15 + (15 - i) * 0.3, 0, 0], [0.3, (i + 1) * 0.26, 3]));

  it("counts from a deck only if it can be reached on foot", () => {
    const [aloft, reached] = [[DECK], [DECK, ...stairs]].map((boxes) =>
      importLevel([GROUND, ...cottages(1), { name: "Bridge", boxes }]),
    );
    expect([crossing(aloft).length > 0, crossing(reached)]).toEqual([true, []]);
    expect([aloft, reached].map(({ built }) => built.layout.ground(0, 0))).toEqual([
      expect.closeTo(0),
      expect.closeTo(4.3),
    ]);
    expect(faultsOf(aloft)).toEqual([]);
  });

  it("is that of a street over a road", () => {
    const lowest = (name) => {
      const low = cottages(2).map((each) => ({ ...each, scale: [1, 0.85, 1] }));
      const cables = crossing(importLevel([GROUND, ...low, { name, boxes: [box([0, 0, 0], [60, 0.02, 5])] }]));
      expect(cables.length).toBeGreaterThan(0);
      return Math.min(...cables.map((cable) => lowestPoint(curveIn(cable, "broken", 1))[1]));
    };
    expect([lowest("Grass") < 5, lowest("Road") >= 5]).toEqual([true, true]);
  });
});

it("says in plain words why an object is out of range", () => {
  const far = { name: "Inn", boxes: COTTAGE, at: [1e9, 0, 0] };
  expect(() => importLevel([GROUND, far])).toThrow(
    `the object "Inn" is too far from the origin; check the level's scale`,
  );
});

it("takes a level in centimetres apart as it would in metres", () => {
  const inn = { name: "Inn", boxes: [...COTTAGE, box([0, 3, 3.1], [1, 0.1, 0.3])], at: [-12, 0, 8] };
  const meshesAt = (size) => {
    const objects = [GROUND, inn, joined("Row", cottages(3))];
    const scaled = objects.map((each) => ({ ...each, at: each.at?.map((x) => x * size), scale: [size, size, size] }));
    return readLevel(sceneOfObjects(scaled)).models.size;
  };
  expect([meshesAt(1), meshesAt(100)]).toEqual([8, 8]);
});

describe("names", () => {
  it("leave out copies that are not seen, and never a large solid thing", () => {
    const at = (name, x, boxes = COTTAGE) => ({ name, boxes, at: [x, 0, 0] });
    const copies = ["Inn_LOD1", "Inn_LOD2", "UCX_Inn_LOD0", "Inn-colonly", "Inn_Collision"];
    const solids = ["WaterTower", "Sky_Tower", "Cable Station", "Collision Repair"];
    const roles = rolesOf(
      importLevel([
        GROUND,
        at("Inn_LOD0", 0),
        ...copies.map((name) => at(name, 0)),
        at("Skybox", 0, [box([0, -50, 0], [500, 200, 500])]),
        ...solids.map((name, i) => at(name, 12 * (i + 1))),
      ]),
    );
    expect(Object.keys(roles).filter((name) => roles[name] === "ignored")).toEqual([...copies, "Skybox"]);
    for (const name of ["Inn_LOD0", ...solids]) expect(roles[name], name).toBe("building");
  });
});

describe("the tree", () => {
  const porch = { name: "Porch", boxes: [box([0, 0, -4], [2, 3, 2])] };
  const listing = readLevel(nested([...STREET, porch], { Inn: /House1|Porch/, South: /House[456]/ }));
  const shown = (choices) =>
    objectsOf(listing, choices)
      .map(({ name, role }) => `${name} ${role}`)
      .slice(3);

  it("keeps the parts of a house together, and opens a block", () => {
    expect(shown(NO_CHOICES)).toEqual(["Inn building", "House4 building", "House5 building", "House6 building"]);
  });

  it("can be opened, joined and given roles", () => {
    const opened = withOpened(withRole(listing, NO_CHOICES, ["South"], "prop"), "Inn");
    expect(shown(opened)).toEqual(["House1 building", "Porch building", "House4 prop", "House5 prop", "House6 prop"]);
    const pieces = piecesAround(objectsOf(listing, opened), "House1");
    expect(pieces).toEqual(["House1", "Porch"]);
    expect(shown(withJoined(listing, withJoined(listing, opened, pieces), ["South"]))).toEqual([
      "House1 building",
      "South prop",
    ]);
  });
});

describe("a level with few cables", () => {
  it("is told that it is tiny, and has the same cables at the right scale", () => {
    const tiny = STREET.map((each) => ({ ...each, at: each.at?.map((x) => x / 10), scale: [0.1, 0.1, 0.1] }));
    const first = importLevel(tiny);
    expect(suggestedScale(first.scene)).toBe(10);
    expect(whyFewCables(first.built)).toMatchObject({ cause: "tooSmall", remedy: { scale: 10 } });
    expect(suggestedScale(street.scene)).toBeUndefined();
    expect(suggestedScale(street.scene, 100)).toBe(1);
    expect(idsOf(importLevel(tiny, { into: first, scale: 10 }))).toEqual(idsOf(street));
    expect(mountsOf(importLevel(tiny, { scale: 10 }))).toHaveLength(mountsOf(street).length);
  });

  it("gets poles along its roads, with drops to its low houses", () => {
    const roads = [box([0, 0, 0], [110, 0.05, 6]), box([20, 0, 20], [6, 0.05, 34])].map((each) => ({
      name: "Road",
      boxes: [each],
    }));
    const low = [-45, -5, 35].flatMap((x) =>
      [-9, 9].map((z) => ({ name: "House", boxes: [box([0, 0, 0], [6, 4.6, 6])], at: [x, 0, z] })),
    );
    const level = importLevel([GROUND, ...roads, ...low]);
    expect(cellFindings(level.built, level.source)).toMatchObject([
      { rule: "fewCables", message: expect.stringMatching(/too low.*--trace-roads/) },
    ]);
    const poled = withRoadsTraced(level);
    expect(poled.cell.streets.map(({ width }) => width)).toEqual([expect.closeTo(6, -0.1), expect.closeTo(6, -0.1)]);
    expect([...new Set(poled.cables.map(({ kind }) => kind))].sort()).toEqual(["drop", "line"]);
    expect([whyFewCables(poled.built), traceRoads(poled.built.layout), faultsOf(poled)]).toEqual([undefined, [], []]);
  });

  const PAVING = { name: "Road", boxes: [box([0, 0, 0], [100, 0.05, 6]), box([0, 0, 9], [30, 0.05, 12])] };
  const lowestOf = ({ cables, built }) =>
    Math.min(...cables.map((cable) => lowestPoint(curveIn(cable, "broken", built.style.sagScale))[1]));

  const servedIn = ({ cables }) =>
    new Set(
      cables.filter(({ kind }) => kind === "drop").map(({ from, to }) => (from.owner.automatic ? to : from).owner),
    );

  const YARD_HOUSES = [-6, 6].map((x) => ({ name: "House", boxes: [box([0, 0, 0], [6, 5.2, 6])], at: [x, 0.05, 10] }));

  it("takes a road that its houses stand on for paving, and drops to them from the streets traced on it", () => {
    const poled = withRoadsTraced(importLevel([GROUND, PAVING, ...YARD_HOUSES]));
    expect([rolesOf(poled).Road, servedIn(poled).size, faultsOf(poled)]).toEqual(["ground", 2, []]);
  });

  it("keeps every cable 5 m over an object with the role road, even a drop to a house that stands on it", () => {
    const level = importLevel([GROUND, PAVING, ...YARD_HOUSES], { roles: new Map([["Road", "road"]]) });
    const poled = withRoadsTraced(level);
    expect([level.built.layout.fixingCount > 0, level.cables]).toEqual([true, []]);
    expect([poled.cables.length > 0, lowestOf(poled) >= 5]).toEqual([true, true]);
  });

  it("takes one slab under all of its houses for ground, whatever its name", () => {
    const slab = importLevel([
      { ...GROUND, name: "Street" },
      ...cottages(2).map((each) => ({ ...each, scale: [1, 0.8, 1] })),
    ]);
    expect([rolesOf(slab).Street, lowestOf(slab) < 5]).toEqual(["ground", true]);
  });

  it("spaces the poles of a winding road so that each house has a drop", () => {
    const legs = [box([-20, 0, 0], [46, 0.05, 6]), box([0, 0, 15], [6, 0.05, 24]), box([20, 0, 30], [46, 0.05, 6])];
    const places = [
      [-38, 0, -9],
      [10, 0, 12],
      [8, 0, 39],
      [38, 0, 21],
    ];
    const houses = places.map((at) => ({ name: "House", boxes: [box([0, 0, 0], [5, 3.6, 5])], at }));
    const poled = withRoadsTraced(
      importLevel([{ ...GROUND, scale: [1, 1, 2] }, { name: "Road", boxes: legs }, ...houses]),
    );
    expect([servedIn(poled).size, faultsOf(poled)]).toEqual([4, []]);
  });

  it.each([-8, 8])("gets drops to the eaves of houses of one storey, at z = %i", (z) => {
    const bungalow = [
      box([0, 0, 0], [6, 2.75, 6]),
      box([0, 2.75, 0], [6.6, 0.1, 6.6]),
      box([0, 2.85, 0], [6.6, 0.6, 6.6], "gable"),
    ];
    const houses = [-30, -10, 10, 30].map((x) => ({ name: "House", boxes: bungalow, at: [x, 0, z] }));
    const objects = [GROUND, { name: "Road", boxes: [PAVING.boxes[0]] }, ...houses];
    const level = importLevel(objects);
    const poled = withRoadsTraced(level);
    const sidesOf = ({ fixings }) => new Set(fixings.map(({ facing }) => facing.map(Math.round).join())).size;
    expect([...servedIn(poled)].map(sidesOf)).toEqual([4, 4, 4, 4]);
    expect([faultsOf(poled), lowestOf(poled) >= 3]).toEqual([[], true]);
    for (const fixing of level.built.layout.fixings) expect(distance(fixing.at, mountOf(fixing))).toBeLessThan(0.5);
    const moved = importLevel([...objects, { name: "Crate", boxes: [box([0, 0, 0], [1, 1, 1])], at: [15, 0, z] }], {
      into: level,
    });
    expect(mountsOf(moved)).toEqual(mountsOf(level));
  });

  it("is told when its houses are too far apart, or there is nothing to fix to", () => {
    const apart = importLevel([GROUND, ...[-40, 40].map((x) => ({ name: "House", boxes: COTTAGE, at: [x, 0, 0] }))]);
    expect(whyFewCables(apart.built)).toMatchObject({ cause: "tooFarApart", remedy: { action: "drawStreet" } });
    const props = importLevel(STREET, { roles: new Map(cottages(3).map(({ name }) => [name, "prop"])) });
    expect(whyFewCables(props.built)).toMatchObject({ cause: "nothingToFixTo", remedy: { action: "chooseRoles" } });
  });
});
