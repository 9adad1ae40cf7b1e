// Short ways to write small documents in tests.
import { cellSchema } from "../format/cell.ts";
import { recipeSchema } from "../format/recipe.ts";
import { styleSchema } from "../format/style.ts";
import { buildCell } from "../pipeline/builtCell.ts";

export const recipe = (id, parts, kind = "building") => recipeSchema.parse({ version: 1, id, kind, parts });

export function project(recipes, cell, style = {}) {
  return {
    name: "Test",
    styles: [styleSchema.parse({ id: "plain", ...style })],
    recipes,
    cells: [cellSchema.parse({ version: 1, id: "town", style: "plain", mess: 1, seed: 1, buildings: [], ...cell })],
  };
}

export const builtOf = (whole, changes = {}) => buildCell(whole, { ...whole.cells[0], ...changes });

export const cableIds = (built) => built.stringing.cables.map(({ id }) => id);

/** Two walls `gap` apart along X, each with one fixing right on its face. */
export function facingWalls(gap, height, cell = {}, others = []) {
  const fixings = [{ id: "hook", kind: "wallTop", at: [1, height / 20, 0.5] }];
  const wall = recipe("wall", [{ id: "wall", at: [-1, 0, 0], size: [2, 20, 6], fixings }]);
  const buildings = [
    { id: "a", recipe: "wall", at: [0, 0, 0] },
    { id: "b", recipe: "wall", at: [gap, 0, 0], yaw: 180 },
    ...others.map(({ id }) => ({ id, recipe: id, at: [0, 0, 0] })),
  ];
  return project([wall, ...others], { buildings, ...cell });
}
