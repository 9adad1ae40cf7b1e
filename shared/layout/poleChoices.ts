import type { PoleChoice } from "../format/dressing.ts";
import type { Recipe } from "../format/recipe.ts";
import { makeFrame, toWorld } from "../geometry/frame.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import type { Ground } from "./ground.ts";
import type { BuildingEntry, PlacedBuilding } from "./placeBuilding.ts";

/** What standing a pole needs. */
export interface PoleYard {
  ground: Ground;
  recipes: ReadonlyMap<string, Recipe>;
  choices: readonly PoleChoice[] | undefined;
  place(entry: BuildingEntry, recipe: Recipe, automatic: boolean): PlacedBuilding;
}

const byPole = memoize(
  (choices: readonly PoleChoice[]) =>
    new Map(
      sortedById(choices)
        .reverse()
        .map((choice) => [choice.pole, choice]),
    ),
);

/** Of two choices about one pole, the first by id counts. */
export const choiceAbout = (choices: readonly PoleChoice[] | undefined, poleId: string): PoleChoice | undefined =>
  choices && byPole(choices).get(poleId);

/** The pole at a station, as the designer has moved, turned or swapped it. Undefined if it was removed. */
export function standPole(station: BuildingEntry, usual: Recipe, yard: PoleYard): PlacedBuilding | undefined {
  const choice = choiceAbout(yard.choices, station.id);
  if (!choice) return yard.place(station, usual, true);
  if (choice.removed) return undefined;
  const { shift = [0, 0], turn = 0 } = choice;
  const recipe = yard.recipes.get(choice.recipe ?? "") ?? usual;
  const [x, , z] = toWorld(makeFrame(station.at, station.yaw), [shift[0], 0, shift[1]]);
  const at: Vec3 = [x, yard.ground(x, z), z];
  const entry = {
    ...station,
    recipe: recipe.id,
    at,
    yaw: station.yaw + turn,
    station: { at: station.at, yaw: station.yaw },
  };
  return yard.place(entry, recipe, true);
}
