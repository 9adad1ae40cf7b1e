// The street that every headline figure is measured on: 12 houses, 3 poles and 653 fixings a block.
import { cellSchema } from "../format/cell.ts";
import type { Project } from "../format/project.ts";
import { type Recipe, recipeSchema } from "../format/recipe.ts";
import { styleSchema } from "../format/style.ts";
import { round } from "../geometry/vector.ts";

const OUT = 0.15;

const HOUSES = [
  { id: "low", width: 6, height: 7, front: 16, side: 8, back: 8, service: 4 },
  { id: "mid", width: 7, height: 9.5, front: 18, side: 8, back: 10, service: 5 },
  { id: "tall", width: 7, height: 12, front: 19, side: 9, back: 10, service: 6 },
];

/** `at` has null on the axis along which the fixings are spread. */
function spread(name: string, kind: string, count: number, at: (number | null)[], offset: number[]): object[] {
  return [...Array(count).keys()].map((i) => ({
    id: `${name}-${i}`,
    kind,
    at: at.map((fraction) => fraction ?? round((i + 0.5) / count)),
    offset,
  }));
}

function houseRecipe({ id, width, height, front, side, back, service }: (typeof HOUSES)[number]): Recipe {
  const fixings = [
    spread("front", "wallTop", front, [null, 1, 1], [0, 0, OUT]),
    spread("left", "wallTop", side, [0, 1, null], [-OUT, 0, 0]),
    spread("right", "wallTop", side, [1, 1, null], [OUT, 0, 0]),
    spread("back", "wallTop", back, [null, 1, 0], [0, 0, -OUT]),
    spread("meter", "service", service, [null, round(4.5 / height), 1], [0, 0, OUT]),
    spread("upper", "service", service, [null, 0.85, 1], [0, 0, OUT]),
  ].flat();
  const parts = [
    { id: "walls", at: [0, 0, 0], size: [width, height, 8], fixings },
    { id: "attic", at: [0, height, 0], size: [width - 2, 1.5, 6] },
    { id: "chimney", at: [1, height + 1.5, -1], size: [0.6, 1.5, 0.6] },
    { id: "porch", at: [0, 0, 4.4], size: [1.6, 2.6, 0.8] },
  ];
  return recipeSchema.parse({ version: 1, id, kind: "building", parts });
}

function postRecipe() {
  const cups = spread("cup", "insulator", 3, [0.5, 1, null], [0, OUT, 0]);
  const parts = [
    { id: "shaft", at: [0, 0, 0], size: [0.25, 9, 0.25] },
    { id: "arm", at: [0, 9, 0], size: [0.12, 0.12, 1.8], fixings: cups },
  ];
  return recipeSchema.parse({ version: 1, id: "post", kind: "pole", parts });
}

function block(index: number, x: number, z: number) {
  const houses = [0, 1].flatMap((side) =>
    [0, 1, 2, 3, 4, 5].map((plot) => ({
      id: `house-${index}-${side * 6 + plot}`,
      recipe: HOUSES[(plot + side) % 3].id,
      at: [x + plot * 9.5, 0, z + (side * 21 - 10.5)],
      yaw: side * 180,
    })),
  );
  const posts = [0, 1, 2].map((i) => ({
    id: `post-${index}-${i}`,
    recipe: "post",
    at: [x + 4.75 + i * 19, 0, z - 4.8],
  }));
  const points = [-4, 52].map((along) => [x + along, z]);
  return { buildings: [...houses, ...posts], street: { id: `street-${index}`, points, width: 8 } };
}

export function referenceStreet(blocks = 1): Project {
  const across = Math.ceil(Math.sqrt(blocks));
  const all = [...Array(blocks).keys()].map((i) => block(i, (i % across) * 64, Math.floor(i / across) * 40));
  const cell = cellSchema.parse({
    version: 1,
    id: "town",
    style: "plain",
    mess: 1,
    seed: 7,
    buildings: all.flatMap(({ buildings }) => buildings),
    streets: all.map(({ street }) => street),
  });
  const plain = styleSchema.parse({ id: "plain", radius: 0.015, sides: 3, color: "#2b2622", sway: 0.05 });
  return {
    name: "Reference town",
    styles: [plain],
    recipes: [...HOUSES.map(houseRecipe), postRecipe()],
    cells: [cell],
  };
}
