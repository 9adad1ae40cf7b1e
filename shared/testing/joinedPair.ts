import { cellSchema } from "../format/cell.ts";
import { recipeSchema } from "../format/recipe.ts";

const hook = { id: "hook", kind: "service", at: [0.75, 0.625, 0.5] };
const eave = {
  id: "eave",
  kind: "wallTop",
  at: [0.1, 1, 1],
  offset: [0, 0, 0.15],
  row: { to: [0.9, 1, 1], spacing: 3.2 },
};

/** Two 8 m cubes that face each other across z = 0, joined by a wire and by a pinned cable. */
export function joinedPair() {
  const recipe = recipeSchema.parse({
    version: 1,
    id: "house",
    name: "House",
    kind: "building",
    parameters: [{ id: "width", value: 8, min: 4, max: 16, step: 0.5 }],
    parts: [
      { id: "walls", at: [0, 0, 0], size: ["width", 8, 8], color: "#d8c3a0", fixings: [eave] },
      // Its fixing is at (2, 5, 0) in the building's frame.
      { id: "frame", at: [0, 0, 0], size: [8, 8, 1], collides: false, visible: false, fixings: [hook] },
    ],
  });
  const cell = cellSchema.parse({
    version: 1,
    id: "town",
    style: "steampunk",
    mess: 1,
    seed: 7,
    buildings: [
      { id: "bakery", recipe: "house", at: [0, 0, -10] },
      { id: "inn", recipe: "house", at: [0, 0, 10], yaw: 180 },
    ],
    wires: [
      { id: "bell", points: [{ fixing: "bakery/walls/eave" }, [-3, 5, 0], { building: "inn", at: [3, 3, 4.1] }] },
    ],
    cables: [{ id: "pin", from: "bakery/walls/eave#2", to: "inn/walls/eave", sag: 0.05 }],
  });
  return { name: "Pair", styles: [], recipes: [recipe], cells: [cell] };
}
