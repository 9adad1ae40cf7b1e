import poleJson from "../../resources/pole.json" with { type: "json" };
import wiringJson from "../../resources/wiring.json" with { type: "json" };
import { type Recipe, recipeSchema } from "../format/recipe.ts";
import { type Style, wiringSchema } from "../format/style.ts";
import { findById } from "../util/ids.ts";

export const BUILT_IN_STYLES: readonly Style[] = wiringSchema.parse(wiringJson).styles;
export const BUILT_IN_POLE: Recipe = recipeSchema.parse(poleJson);

/** The built-in styles, each replaced by the project's row of the same id, then the project's other rows. */
export function allStyles(own: readonly Style[]): Style[] {
  const added = own.filter((style) => !findById(BUILT_IN_STYLES, style.id));
  return [...BUILT_IN_STYLES.map((style) => findById(own, style.id) ?? style), ...added];
}

/** Letter case is forgiven, unless that would leave two styles to choose from. */
export function findStyle(own: readonly Style[], id: string): Style | undefined {
  const styles = allStyles(own);
  const alike = styles.filter((style) => style.id.toLowerCase() === id.trim().toLowerCase());
  return findById(styles, id) ?? (alike.length === 1 ? alike[0] : undefined);
}
