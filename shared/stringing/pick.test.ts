import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellGlb } from "../export/cellGlb.ts";
import { cellJson } from "../export/cellJson.ts";
import { STATES } from "../format/cell.ts";
import { hashText, roll } from "../geometry/hash.ts";
import { planDistance } from "../geometry/vector.ts";
import { builtOf, cableIds, project, recipe } from "../testing/build.ts";
import { randomTown } from "../testing/randomTown.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { formIn, sagIn } from "./states.ts";

const street = referenceStreet();
const seeds = fc.nat();
const runs = (numRuns) => ({ seed: 3, numRuns });
const shareOf = (items, holds) => items.filter(holds).length / items.length;

describe("the reference street", () => {
  const { stringing, layout } = builtOf(street);
  const { cables } = stringing;

  // Saved projects depend on this. If it fails, mend the pick; do not write the file again.
  test("has the cables of the golden file", () => {
    const lines = cables.map((cable) =>
      [
        cable.id,
        cable.kind,
        cable.from.id,
        cable.to.id,
        cable.threshold.toFixed(4),
        sagIn(cable, "slack", 1).toFixed(5),
        formIn(cable, "broken"),
        formIn(cable, "fallen"),
      ].join(" "),
    );
    expect(lines).toEqual(
      readFileSync(new URL("fixtures/reference-street.txt", import.meta.url), "utf8")
        .trim()
        .split("\n"),
    );
  });

  test("has 653 fixings, and 350 to 450 cables whatever the seed", () => {
    expect(layout.fixings).toHaveLength(653);
    for (let seed = 0; seed < 50; seed++)
      expect(cableIds(builtOf(street, { seed })).length).toSatisfy((n) => n >= 350 && n <= 450);
  });

  test("looks like wiring: short, across the street, and few to a fixing", () => {
    expect(shareOf(cables, ({ from, to }) => planDistance(from.at, to.at) < 16)).toBeGreaterThan(0.9);
    expect(shareOf(cables, ({ from, to }) => from.at[2] * to.at[2] < 0)).toBeGreaterThan(0.35);
    for (const fixing of layout.fixings) {
      const held = cables.filter(({ from, to }) => from === fixing || to === fixing);
      expect(held.length).toBeLessThanOrEqual(fixing.owner.kind === "pole" ? 4 : 3);
    }
  });

  test("spans favour wall tops, and drops service points", () => {
    const wallEnds = (kind) =>
      cables
        .filter((cable) => cable.kind === kind)
        .flatMap(({ from, to }) => [from, to])
        .filter(({ owner }) => owner.kind !== "pole");
    expect(shareOf(wallEnds("span"), ({ kind }) => kind === "wallTop")).toBeGreaterThan(0.9);
    expect(shareOf(wallEnds("drop"), ({ kind }) => kind === "service")).toBeGreaterThan(0.8);
  });

  test("joins its poles, cup to matching cup, before anything else", () => {
    const first = builtOf(street, { mess: 0.002 }).stringing.cables;
    expect(first.map(({ kind }) => kind)).toEqual(Array(6).fill("line"));
    for (const { from, to } of first) expect(from.local.id).toBe(to.local.id);
    expect(cableIds(builtOf(street, { mess: 0 }))).toEqual([]);
  });

  test("has the same cables and local vertices 100 km away", () => {
    const [{ buildings, streets }] = street.cells;
    const far = builtOf(street, {
      buildings: buildings.map((building) => ({ ...building, at: building.at.with(0, building.at[0] + 100_000) })),
      streets: streets.map((each) => ({ ...each, points: each.points.map(([x, z]) => [x + 100_000, z]) })),
    });
    expect(cableIds(far)).toEqual(cables.map(({ id }) => id));
    for (const state of STATES) {
      const [here, there] = [builtOf(street), far].map((built) => built.mesh(state).positions);
      expect(there.length).toBe(here.length);
      expect(here.reduce((most, value, i) => Math.max(most, Math.abs(value - there[i])), 0)).toBeLessThan(1e-4);
    }
  });
});

describe("what a designer can rely on", () => {
  test("random towns keep the cables that they have always had", () => {
    const digest = (seed) => hashText(cableIds(builtOf(randomTown(seed, { roofs: true }))).join());
    expect([...Array(12).keys()].map(digest)).toEqual([
      1573443575, 1063786330, 3431926441, 3423226330, 3246752180, 2891582848, 3317106405, 512279496, 2202964595,
      1810614162, 2479481608, 707974575,
    ]);
  });

  test.each([
    ["steampunk", "steampunk-pole", 30392507],
    ["cyberpunk", "cyberpunk-pole", 30392507],
    ["fantasy", "fantasy-pole", 30392507],
    ["meat", "meat-pole", 30392507],
    ["eldritch", "eldritch-pole", 3904423827],
    ["house", "house-pole", 3904423827],
  ])("%s keeps its pole, and the cables that its sag and the built-in pole give", (style, pole, digest) => {
    const buildings = street.cells[0].buildings.filter(({ recipe }) => recipe !== "post");
    const built = builtOf(street, { style, buildings });
    expect([built.style.pole, hashText(cableIds(built).join())]).toEqual([pole, digest]);
  });

  test("the same files give the same bytes, whatever the order of their entries", async () => {
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const town = randomTown(seed, { roofs: true, buildings: 14, extent: 45 });
        let draws = 0;
        const shuffle = (value) => {
          if (!Array.isArray(value)) {
            return typeof value === "object"
              ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, shuffle(child)]))
              : value;
          }
          const keyed = value.map((item) => [item?.id ? roll(seed, draws++) : 0, shuffle(item)]);
          return keyed.sort((a, b) => a[0] - b[0]).map(([, item]) => item);
        };
        const [first, second] = [builtOf(town), builtOf(shuffle(town))];
        expect(cellJson(second, { points: true })).toBe(cellJson(first, { points: true }));
        expect(Buffer.compare(await cellGlb(second), await cellGlb(first))).toBe(0);
      }),
      runs(15),
    );
  });

  test("raising mess only adds cables", () => {
    const mess = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(seeds, fc.nat(100), mess, (seed, percent, other) => {
        const town = randomTown(seed);
        const [less, more] = [percent / 100, other]
          .sort((a, b) => a - b)
          .map((value) => cableIds(builtOf(town, { mess: value })));
        expect(more).toEqual(expect.arrayContaining(less));
      }),
      runs(60),
    );
  });

  test("adding, moving or removing a building changes no cable over 80 m from it", () => {
    let changedNearby = 0;
    let farCables = 0;
    fc.assert(
      fc.property(
        seeds,
        fc.nat(199),
        fc.integer({ min: -20, max: 20 }),
        fc.boolean(),
        (seed, index, shift, removed) => {
          const town = randomTown(seed, { extent: 220, buildings: 200 });
          const { buildings } = town.cells[0];
          const { at } = buildings[index];
          const moved = { ...buildings[index], at: [at[0] + shift, at[1], at[2] + 3] };
          const isFar = ({ from, to }) =>
            [from, to].every((end) => [at, moved.at].every((place) => planDistance(end.at, place) > 80));
          const [before, after] = [
            buildings,
            removed ? buildings.toSpliced(index, 1) : buildings.with(index, moved),
          ].map((list) => builtOf(town, { buildings: list }));
          const farIds = ({ stringing }) => stringing.cables.filter(isFar).map(({ id }) => id);
          farCables += farIds(before).length;
          expect(farIds(after)).toEqual(farIds(before));
          if (cableIds(before).join() !== cableIds(after).join()) changedNearby++;
        },
      ),
      runs(40),
    );
    expect(farCables).toBeGreaterThan(0);
    expect(changedNearby).toBeGreaterThan(10);
  });

  test("a style changes the pick only through its poles and its sag", () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const town = randomTown(seed);
        const restyled = {
          ...town,
          styles: [{ ...town.styles[0], id: "other", radius: 0.4, sides: 9, color: "#fff", sway: 1 }],
        };
        expect(cableIds(builtOf(restyled, { style: "other", state: "fallen" }))).toEqual(cableIds(builtOf(town)));
      }),
      runs(20),
    );
  });

  test("a cable joins two buildings, once, and never a prop", () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { cables } = builtOf(randomTown(seed)).stringing;
        expect(
          cables.filter(
            ({ from, to }) => from.owner === to.owner || [from, to].some(({ owner }) => owner.kind === "prop"),
          ),
        ).toEqual([]);
        expect(new Set(cables.map(({ from, to }) => [from.id, to.id].sort().join())).size).toBe(cables.length);
      }),
      runs(40),
    );
  });

  test("houses with only a service point each are still joined", () => {
    const hut = recipe("hut", [
      { id: "walls", at: [0, 0, 0], size: [4, 7, 4], fixings: [{ id: "meter", kind: "service", at: [0.5, 0.9, 1] }] },
    ]);
    const buildings = [
      { id: "a", recipe: "hut", at: [0, 0, 0] },
      { id: "b", recipe: "hut", at: [0, 0, 14], yaw: 180 },
    ];
    for (let seed = 0; seed < 20; seed++)
      expect(cableIds(builtOf(project([hut], { buildings, seed })))).toHaveLength(1);
  });
});
