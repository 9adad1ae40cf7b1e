import { type HandHung, MOST_HUNG_BY_HAND } from "../format/art.ts";
import { sameValue } from "../format/patchText.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import { MOST_ROWS, type Style, styleSchema } from "../format/style.ts";
import { round } from "../geometry/vector.ts";
import { allStyles } from "../layout/builtIn.ts";
import { freeId } from "../util/freeId.ts";
import { findById, insertSorted, removeById } from "../util/ids.ts";
import { chooseCable, type Ends, joins } from "./cables.ts";
import { assign, type Edit, editCell, inSequence } from "./edit.ts";
import { addRecipe } from "./project.ts";
import { putStyle } from "./styles.ts";

const NEW_ROW = { kind: "model", every: 4, size: 0.45 };
const NEW_BRACKET = { kind: "model", size: 0.25 };
const LEAST_SIZE = 0.02;

/** As shares of its height. */
type ModelExtent = { width: number; depth: number };

/** Where in a style a file can go. */
export type ArtSlot = "hanger" | "bracket" | "texture" | "normalMap";

/** A model's size is its height, so a long, low one starts lower: it is at most twice as long as `usual`. */
export function firstSize(usual: number, { width, depth }: ModelExtent = { width: 1, depth: 1 }): number {
  const longest = Math.max(width, depth);
  return longest > 2 ? Math.max(LEAST_SIZE, round((2 * usual) / longest, 2)) : usual;
}

/** A hanger gets a row of its own. Throws if the style has no room for one. */
export function withArtIn(style: Style, slot: ArtSlot, path: string, extent?: ModelExtent): Style {
  const sized = (row: typeof NEW_BRACKET): object => ({ ...row, model: path, size: firstSize(row.size, extent) });
  if (slot === "bracket") return styleSchema.parse({ ...style, bracket: sized(NEW_BRACKET) });
  if (slot !== "hanger") return { ...style, [slot]: path };
  if (style.hangers.length >= MOST_ROWS) {
    throw new Error(`A style has at most ${MOST_ROWS} rows of hangers. Remove one, or add the model to one of them.`);
  }
  return styleSchema.parse({ ...style, hangers: [...style.hangers, sized(NEW_ROW)] });
}

const editHung = (cellId: string, ends: Ends, change: (hangers: HandHung[], from: string) => void): Edit =>
  inSequence(
    chooseCable(cellId, ends),
    editCell(cellId, ({ cables }) => {
      const choice = cables.find((each) => joins(each, ends));
      if (!choice) return;
      choice.hangers ??= [];
      change(choice.hangers, choice.from);
      if (choice.hangers.length === 0) assign(choice, { hangers: undefined });
    }),
  );

/** Adds a model to a cable, or changes the one with its id. `along` counts from the first of `ends`. It pins the cable. */
export const hangByHand = (cellId: string, ends: Ends, hung: HandHung): Edit =>
  editHung(cellId, ends, (hangers, from) => {
    const placed = from === ends[0] ? hung : { ...hung, along: Number((1 - hung.along).toFixed(6)) };
    const index = hangers.findIndex(({ id }) => id === hung.id);
    if (index < 0 && hangers.length < MOST_HUNG_BY_HAND) insertSorted(hangers, placed);
    else if (index >= 0 && !sameValue(hangers[index], placed)) hangers[index] = placed;
  });

export const takeDown = (cellId: string, ends: Ends, id: string): Edit =>
  editHung(cellId, ends, (hangers) => removeById(hangers, id));

/** A style from another project, with the recipe of its poles. */
export interface ImportedStyle {
  style: Style;
  pole?: Recipe;
}

/** Replaces nothing: what has the id of something else gets a new one. Gives the style's id too. */
export function importStyle(project: Project, given: ImportedStyle): { edit: Edit; id: string } {
  const placed = <Item extends { id: string }>(item: Item, others: readonly Item[]): Item =>
    others.find((other) => other.id.startsWith(item.id) && sameValue({ ...other, id: item.id }, item)) ??
    (findById(others, item.id) ? { ...item, id: freeId(item.id, others) } : item);
  // A style that names a missing recipe would take a new one of that id for its poles, and its cells would change.
  const named = allStyles(project.styles).flatMap(({ pole: id }) => (id ? [{ id } as Recipe] : []));
  const pole = given.pole && placed(given.pole, [...project.recipes, ...named]);
  const style = placed(pole ? { ...given.style, pole: pole.id } : given.style, allStyles(project.styles));
  return { edit: inSequence(...(pole ? [addRecipe(pole)] : []), putStyle(style)), id: style.id };
}
