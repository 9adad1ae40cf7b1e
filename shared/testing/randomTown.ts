import { cellSchema } from "../format/cell.ts";
import type { Project } from "../format/project.ts";
import { recipeSchema } from "../format/recipe.ts";
import { styleSchema } from "../format/style.ts";
import { roll } from "../geometry/hash.ts";
import { round } from "../geometry/vector.ts";

/** A town of turned, raised and overlapping buildings of very different sizes. One seed gives one town. */
export function randomTown(seed: number, { extent = 60, buildings = 25, roofs = false } = {}): Project {
  let draws = 0;
  const between = (least, most) => round(least + (most - least) * roll(seed, draws++), 3);
  const oneOf = (...options) => options[Math.floor(roll(seed, draws++) * options.length)];
  const some = (least, most, make) => [...Array(Math.round(between(least, most))).keys()].map(make);

  const fixing = (i) => {
    const out = oneOf(0, 0, 0.05, 0.15, 0.4);
    const [along, up] = [oneOf(0, 1, between(0, 1), between(0, 1)), oneOf(1, 1, between(0.3, 1))];
    const [at, offset] = oneOf(
      [
        [along, up, 1],
        [0, 0, out],
      ],
      [
        [along, up, 0],
        [0, 0, -out],
      ],
      [
        [1, up, along],
        [out, 0, 0],
      ],
      [
        [0, up, along],
        [-out, 0, 0],
      ],
      [
        [along, 1, between(0, 1)],
        [0, out, 0],
      ],
    );
    return { id: `f${i}`, kind: oneOf("wallTop", "wallTop", "service", "insulator"), at, offset };
  };

  const recipe = (id, kind) => {
    const big = kind === "pole" ? 0.1 : oneOf(0.3, 1, 1, 1, 3);
    const size = [between(2, 10) * big, between(4, 14) * oneOf(1, 1, 1, 2.5), between(2, 10) * big];
    const extra = (i) => ({
      id: `extra${i}`,
      shape: roofs ? oneOf("box", "gable", "hip") : "box",
      axis: roofs ? oneOf("x", "z") : undefined,
      at: [between(-0.7, 0.7) * size[0], oneOf(0, size[1], between(0, size[1])), between(-0.7, 0.7) * size[2]],
      size: [oneOf(0.05, 0.3, between(1, 8)), oneOf(0.1, between(0.5, 4)), oneOf(0.12, between(1, 8), between(1, 8))],
      fixings: some(0, 3, fixing),
    });
    const parts = [{ id: "main", at: [0, 0, 0], size, fixings: some(4, 24, fixing) }, ...some(0, 4, extra)];
    return recipeSchema.parse({ version: 1, id, kind, parts });
  };

  const recipes = ["building", "building", "building", "building", "pole", "prop"].map((kind, i) =>
    recipe(`r${i}`, kind),
  );
  const place = () => between(-extent / 2, extent / 2);
  const cell = cellSchema.parse({
    version: 1,
    id: "town",
    style: "random",
    mess: 1,
    seed: Math.round(between(0, 1000)),
    buildings: some(buildings, buildings, (i) => ({
      id: `b${i}`,
      recipe: oneOf(...recipes).id,
      at: [place(), oneOf(0, 0, 0, between(-2, 8)), place()],
      yaw: oneOf(0, 90, 180, between(-360, 360), between(-360, 360)),
    })),
    streets: some(0, 3, (i) => ({ id: `s${i}`, points: some(2, 4, () => [place(), place()]), width: between(3, 12) })),
  });
  const style = styleSchema.parse({
    id: "random",
    sagScale: oneOf(1, 1, 0.1, 5, between(0.1, 3)),
    poleEvery: oneOf(0, 12, 25),
  });
  return { name: "Random town", styles: [style], recipes, cells: [cell] };
}
