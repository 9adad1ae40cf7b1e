import { cellSchema, STATES } from "../format/cell.ts";
import type { Project } from "../format/project.ts";
import { recipeSchema } from "../format/recipe.ts";
import { roll } from "../geometry/hash.ts";
import { round } from "../geometry/vector.ts";
import { BUILT_IN_STYLES } from "../layout/builtIn.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { randomTown } from "./randomTown.ts";

const terrace = (id) =>
  recipeSchema.parse({
    version: 1,
    id,
    kind: "building",
    parameters: [
      { id: "width", value: 6 },
      { id: "étages", value: 2 },
    ],
    parts: [
      {
        id: "storey",
        at: [0, 0, 0],
        size: ["width", 3, "max(4, width - 1.5)"],
        repeat: [{ count: "ceil(étages) + round(-2.5) + 2", step: [0, 3, 0] }],
        fixings: [
          { id: "eave", kind: "wallTop", at: [0, 1, 1], offset: [0, 0, 0.1], row: { to: [1, 1, 1], spacing: 2 } },
          { id: "meter", kind: "service", at: [1, 0.8, "1 / (1 + 1)"], offset: ["abs(-.15)", 0, 0] },
        ],
      },
      { id: "roof", shape: "gable", at: [0, "3 * ceil(étages)", 0], size: ["width", 2, "min(4e0, width)"] },
      { id: "sign", at: [0, 4, 4], size: [1, 3, 3], collides: false },
      {
        id: "balcony",
        at: ["-width / 2", 2.5, "-width / 2"],
        size: [1, 0.2, 1.5],
        repeat: [
          { count: "floor(width / 3)", step: [3, 0, 0] },
          { count: 2, step: [0, 3, 0] },
        ],
        fixings: [{ id: "rail", kind: "wallTop", at: [0.5, 1, 0] }],
      },
    ],
  });

/** These sort one way by code point, and another by UTF-16 unit. */
const MARKS = ["", "", "", "-", " ", "é", "～", "🏠"];

/** A random town that uses each key which a game can string at load. A `dressed` one also has rules and own styles. */
export function randomDescription(seed: number, { dressed = false } = {}): Project {
  let draws = 10_000;
  const between = (least, most) => round(least + (most - least) * roll(seed, draws++), 3);
  const oneOf = (...options) => options[Math.floor(roll(seed, draws++) * options.length)];
  const maybe = (make) => (roll(seed, draws++) < 0.3 ? make() : undefined);
  const dressing = (make) => (dressed ? maybe(make) : undefined);
  const some = (most, make) => Array.from({ length: Math.round(between(1, most)) }, (_, i) => make(i));

  const town = randomTown(seed, { buildings: seed % 10 === 0 ? 40 : 12, extent: 50, roofs: true });
  const recipes = [...town.recipes, terrace("terrace")];
  const [east, south] = [oneOf(0, 0, 0, -730, 2_500_000), oneOf(0, 0, 410)];
  const moved = ([x, z]) => [x + east, z + south];
  const place = () => moved([between(-30, 30), between(-30, 30)]);

  const buildings = town.cells[0].buildings.map(({ id, recipe, at: [x, y, z], yaw }) => {
    const building = { id: oneOf(...MARKS) + id, recipe, at: [x + east, y, z + south], yaw };
    const scale = maybe(() => [oneOf(-1, 1.3, 0.7), between(0.7, 1.5), oneOf(-1.2, 1)]);
    const parameters = maybe(() => ({ width: between(4, 11), étages: between(1, 4) }));
    if (parameters) return { ...building, scale, recipe: "terrace", parameters };
    const off = maybe(() => ["main/f0", "main/f2"]);
    const own = { id: off ? "f0" : `${oneOf(...MARKS)}own`, part: "main", kind: "service", at: [0.3, 0.9, 1] };
    return { ...building, scale, off, fixings: maybe(() => [own]) };
  });
  const zone = (i) => ({
    id: `zone${i}`,
    points: [place(), place(), ...some(3, place)],
    mess: maybe(() => oneOf(0, 0.4, 1)),
    state: maybe(() => oneOf(...STATES)),
    style: dressing(() => oneOf(...BUILT_IN_STYLES).id),
    keepClear: maybe(() => oneOf(true, true, false)),
  });
  const heights = () => Array.from({ length: 6 }, () => Array.from({ length: 7 }, () => between(-1.5, 2)));
  const cell = cellSchema.parse({
    ...town.cells[0],
    style: oneOf("random", "random", oneOf(...BUILT_IN_STYLES).id),
    mess: oneOf(1, 1, between(0, 1)),
    seed: oneOf(seed, -seed - 1, 2 ** 32 - 1 - seed),
    buildings,
    streets: town.cells[0].streets.map((street) => ({ ...street, points: street.points.map(moved) })),
    ground: maybe(() => ({ origin: moved([-24, -21]), spacing: 8, heights: heights() })),
    zones: oneOf(undefined, some(4, zone)),
    rules: dressing(() => ({ longest: oneOf(15, 30, 60), clearance: oneOf(1, 3, 6), streetClearance: oneOf(2, 5, 8) })),
    frozen: maybe(() => [oneOf(...buildings).id, "@s0-0"]),
  });
  const styles = [{ ...town.styles[0], pole: maybe(() => oneOf("r4", "terrace")) }];
  const project = { ...town, recipes, styles, cells: [cell] };

  const { layout, stringing } = buildCell(project, cell);
  const choice = (i) => {
    const { from, to } = oneOf(...stringing.cables, undefined) ?? {
      from: layout.fixings[0],
      to: layout.fixings.at(-1),
    };
    return {
      id: `choice${9 - i}`,
      from: to.id,
      to: from.id,
      banned: maybe(() => true),
      sag: maybe(() => oneOf(0, 0.03)),
      fate: maybe(() => oneOf("break", "hold")),
      light: maybe(() => true),
      seed: maybe(() => i),
      style: dressing(() => oneOf("random", "meat")),
    };
  };
  return { ...project, cells: [cellSchema.parse({ ...cell, cables: some(8, choice) })] };
}
