import { describe, expect, test } from "vitest";
import { clipOf, withNewIds } from "../edits/clip.ts";
import { choosePole } from "../edits/dressing.ts";
import { inSequence } from "../edits/edit.ts";
import { addPoleLine } from "../edits/poleLines.ts";
import { cellSchema } from "../format/cell.ts";
import { DEFAULT_RULES } from "../format/dressing.ts";
import { styleSchema } from "../format/style.ts";
import { lowestPoint } from "../geometry/catenary.ts";
import { toLocal, toWorld } from "../geometry/frame.ts";
import { distanceBetweenSegments } from "../geometry/plan.ts";
import { distance, mix, planDistance, round, roundPoint } from "../geometry/vector.ts";
import { passesOverStreet } from "../layout/streets.ts";
import { triangleCount } from "../mesh/meshBuilder.ts";
import { cellBuilder } from "../pipeline/builtCell.ts";
import { builtOf, cableIds, facingWalls, project } from "../testing/build.ts";
import { findingsOf, fixed, twoHouses } from "../testing/dressing.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { curveIn } from "./states.ts";

const street = referenceStreet();
const dressed = (changes) => ({ ...street, cells: [cellSchema.parse({ ...street.cells[0], ...changes })] });
const plain = builtOf(street);
const lowestOf = ({ curve }) => lowestPoint(curve)[1];

describe("rules", () => {
  test("at their defaults change nothing", () =>
    expect(cableIds(builtOf(dressed({ rules: {} })))).toEqual(cableIds(plain)));

  test("that are tighter drop cables, and keep them to be shown", () => {
    const built = builtOf(dressed({ rules: { longest: 13, streetClearance: 6.5 } }));
    const overStreet = built.stringing.cables.filter(({ from, to }) =>
      passesOverStreet(built.layout.streets, from.at, to.at),
    );
    expect(overStreet.length).toBeGreaterThan(0);
    expect(
      Math.min(...overStreet.map((cable) => lowestOf({ curve: curveIn(cable, "broken", 1) }))),
    ).toBeGreaterThanOrEqual(6.5);
    expect(Math.max(...built.stringing.cables.map(({ from, to }) => distance(from.at, to.at)))).toBeLessThanOrEqual(13);
    expect(built.stringing.dropped.map(({ fault }) => fault.reason)).toEqual(
      expect.arrayContaining(["tooLong", "tooLow"]),
    );
  });

  test("that are looser string what was too far or too low, as they are edited", () => {
    const build = cellBuilder();
    for (const [whole, rules] of [
      [facingWalls(60, 15), { longest: 61 }],
      [facingWalls(5, 2), { clearance: 1 }],
    ]) {
      expect(
        [undefined, rules].map(
          (each) => build(whole, { ...whole.cells[0], rules: each && { ...DEFAULT_RULES, ...each } }).stringing.count,
        ),
      ).toEqual([0, 1]);
    }
  });
});

describe("a zone's style", () => {
  const points = [
    [0, -20],
    [20, -20],
    [20, 20],
    [0, 20],
  ];

  test("goes to the cables whose middle is in it, in a mesh of their own, and none comes or goes", () => {
    const built = builtOf(dressed({ zones: [{ id: "fair", points, style: "fantasy" }] }));
    expect(cableIds(built)).toEqual(cableIds(plain));
    const isInside = ({ from, to }) => mix(from.at, to.at, 0.5)[0] >= 0 && mix(from.at, to.at, 0.5)[0] < 20;
    expect(built.stringing.cables.map(({ style }) => style?.id === "fantasy")).toEqual(
      built.stringing.cables.map(isInside),
    );
    const [fantasy] = built.otherStyles();
    const index = built.stringing.cables.findIndex(isInside);
    expect(built.shapes("slack")[index].curve.sag).toBeCloseTo(
      plain.shapes("slack")[index].curve.sag * fantasy.sagScale,
    );
    expect(built.tiles("taut").map(({ mesh }) => mesh)).toEqual([built.mesh("taut"), built.mesh("taut", fantasy)]);
    expect(triangleCount(built.mesh("taut"))).toBeLessThan(triangleCount(plain.mesh("taut")));
  });

  test("gives way to a pole line's, and that to a cable's own", () => {
    const zones = [{ id: "fair", points, style: "fantasy" }];
    const cables = [{ id: "one", from: "@grid-0/arm/cup", to: "@grid-1/arm/cup", style: "meat" }];
    const whole = project([], {
      zones,
      cables,
      poleLines: [
        {
          id: "grid",
          points: [
            [0, 0],
            [20, 0],
          ],
          style: "plain",
        },
      ],
    });
    expect(
      builtOf(whole)
        .stringing.cables.map(({ style }) => style?.id)
        .sort(),
    ).toEqual(["meat", undefined, undefined]);
  });

  test("that takes a cable too low keeps it, as a problem with a fix", () => {
    const whole = facingWalls(10, 5, { zones: [{ id: "fair", points, style: "limp" }] });
    whole.styles.push(styleSchema.parse({ id: "limp", sagScale: 5 }));
    expect(builtOf(whole).stringing.count).toBe(1);
    expect(findingsOf(fixed(whole))).toEqual([]);
  });
});

describe("a pole line", () => {
  const grid = {
    id: "grid",
    points: [
      [0, 0],
      [100, 0],
      [100, 70],
    ],
    every: 40,
  };
  const field = (line = {}, cell = {}) => project([], { mess: 0, poleLines: [{ ...grid, ...line }], ...cell });
  const inPlan = ({ at }) => [at[0], at[2]];
  const crossings = ({ stringing: { cables } }) =>
    cables.flatMap((p, i) =>
      cables
        .slice(i + 1)
        .filter(
          (q) =>
            p.from.owner === q.from.owner &&
            p.to.owner === q.to.owner &&
            distanceBetweenSegments(inPlan(p.from), inPlan(p.to), inPlan(q.from), inPlan(q.to)) < 0.2,
        ),
    );

  test("stands poles at even steps, bisects its corner and strings them side by side, whatever the mess", () => {
    const built = builtOf(field());
    expect(
      built.layout.buildings.map(({ id, frame }) => [id, ...inPlan(frame).map((x) => round(x, 1)), frame.yaw]),
    ).toEqual([
      ["@grid-0", 0, 0, 0],
      ["@grid-1", 33.3, 0, 0],
      ["@grid-2", 66.7, 0, 0],
      ["@grid-3", 100, 0, -45],
      ["@grid-4", 100, 35, -90],
      ["@grid-5", 100, 70, -90],
    ]);
    expect([built.stringing.count, crossings(built), findingsOf(field())]).toEqual([15, [], []]);
    expect(cableIds(builtOf(field({}, { mess: 1, rules: { longest: 120 } })))).toEqual(cableIds(built));
  });

  test("branches at a pole, and closes a loop", () => {
    const branch = {
      id: "a",
      points: [
        [100, 35],
        [140, 35],
      ],
      every: 40,
    };
    const built = builtOf(addPoleLine("town", branch)(field()));
    expect(built.layout.poleLines[0].poles.map(({ id }) => id)).toEqual(["@grid-4", "@a-1"]);
    expect([built.stringing.count, built.cell.poleLines[1].points.length]).toEqual([18, 4]);
    expect(built.stringing.cables.map(({ fault }) => fault)).toEqual(Array(18).fill(undefined));
    expect(
      builtOf(
        field({
          points: [
            [0, 0],
            [30, 0],
            [30, 30],
            [0, 30],
            [0, 0],
          ],
        }),
      ).layout.buildings,
    ).toHaveLength(4);
  });

  test("branches from a street's pole, which keeps its place and its cables", () => {
    const streets = [
      {
        id: "high",
        points: [
          [0, 0],
          [80, 0],
        ],
        width: 6,
        poles: { side: "both", every: 20 },
      },
    ];
    const lane = (cell) => builtOf(project([], { mess: 1, streets, ...cell }));
    const poleLines = [
      {
        id: "farm",
        points: [
          [30, -3.5],
          [30, -60],
        ],
        stays: true,
      },
    ];
    const [before, after] = [lane({}), lane({ poleLines })];
    expect(after.layout.poleLines[0].poles.map(({ id }) => id)).toEqual(["@high-1", "@farm-1", "@farm-2"]);
    expect(after.layout.buildings).toHaveLength(before.layout.buildings.length + 2);
    const added = after.stringing.cables.filter(({ id }) => !cableIds(before).includes(id));
    expect(after.stringing.count - added.length).toBe(before.stringing.count);
    expect(added.map(({ kind, fault }) => fault ?? kind).sort()).toEqual([...Array(6).fill("line"), "stay"]);
    const moved = lane({ poleLines, poles: [{ id: "nudged", pole: "@high-1", shift: [2, 0] }] });
    expect(moved.layout.poleLines[0].poles[0].frame.at[0]).toBeCloseTo(32);
  });

  test("leans, is stayed and feeds houses only when asked", () => {
    const poleLines = [
      {
        id: "grid",
        points: [
          [-20, 0],
          [20, 0],
          [20, 30],
        ],
        every: 20,
        lean: 6,
        stays: true,
        drops: true,
      },
    ];
    const whole = twoHouses({ poleLines });
    const { stringing, layout } = builtOf(whole);
    const kinds = stringing.cables.map(({ kind }) => kind);
    expect(["line", "stay", "drop"].map((kind) => kinds.filter((each) => each === kind).length)).toEqual([12, 3, 2]);
    for (const { frame } of layout.poleLines[0].poles) {
      const top = toWorld(frame, [0, 9, 0]);
      expect(planDistance(top, frame.at)).toBeGreaterThan(0.2);
      expect(roundPoint(toLocal(frame, top))).toEqual([0, 9, 0]);
    }
    expect(findingsOf(whole)).toEqual([]);
  });

  test("whose poles are too far apart is a problem with a fix", () => {
    const whole = field({
      points: [
        [0, 0],
        [150, 0],
      ],
      every: 75,
    });
    expect(findingsOf(fixed(whole))).toEqual([]);
  });

  test("has poles that can be moved, turned and removed, and those choices are copied with it", () => {
    const edits = [
      ["@grid-1", { shift: [2, 3], turn: 170 }],
      ["@grid-4", { removed: true }],
    ].map(([id, values]) => choosePole("town", id, values));
    const whole = inSequence(...edits)(field());
    const built = builtOf(whole);
    expect(roundPoint(built.layout.buildings[1].frame.at, 1)).toEqual([35.3, 0, 3]);
    expect([built.stringing.count, crossings(built)]).toEqual([12, []]);
    const copy = withNewIds(clipOf(whole.cells[0], [], { poleLines: ["grid"] }, built.layout));
    expect(copy.poles.map(({ pole }) => pole).sort()).toEqual([1, 4].map((n) => `@${copy.poleLines[0].id}-${n}`));
    expect(choosePole("town", "@grid-4", { removed: false })(whole).cells[0].poles).toHaveLength(1);
  });
});

test("a street's poles stand on both sides at its own spacing, as two lines", () => {
  const streets = (every) => [
    {
      id: "high",
      points: [
        [0, 0],
        [80, 0],
      ],
      width: 8,
      poles: { side: "both", every },
    },
  ];
  const { layout, stringing } = builtOf(project([], { streets: streets(20) }));
  expect(layout.buildings.map(({ frame }) => frame.at[2])).toEqual([-4.5, -4.5, -4.5, -4.5, 4.5, 4.5, 4.5, 4.5]);
  expect(stringing.cables.map(({ from, to }) => from.at[2] * to.at[2] > 0)).toEqual(Array(18).fill(true));
  expect(builtOf(fixed(project([], { streets: streets(35) }))).stringing.count).toBe(6);
});

test.each([0.4, -0.4])("a stroke of %f changes cables where it goes, and none elsewhere", (amount) => {
  const strokes = [
    {
      id: "one",
      points: [
        [10, 0],
        [16, 0],
      ],
      radius: 2,
      amount,
    },
  ];
  const [before, after] = [undefined, strokes].map(
    (each) => builtOf(dressed({ mess: 0.5, strokes: each })).stringing.cables,
  );
  const [fewer, more] = amount > 0 ? [before, after] : [after, before];
  const ids = new Set(fewer.map(({ id }) => id));
  const changed = more.filter(({ id }) => !ids.has(id));
  expect(changed.length).toBeGreaterThan(10);
  expect(more.length - changed.length).toBe(fewer.length);
  for (const { from, to } of changed)
    expect(
      distanceBetweenSegments([from.at[0], from.at[2]], [to.at[0], to.at[2]], ...strokes[0].points),
    ).toBeLessThanOrEqual(2);
});
