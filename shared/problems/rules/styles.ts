import type { Finding } from "../../format/problem.ts";
import { allStyles, BUILT_IN_STYLES, findStyle } from "../../layout/builtIn.ts";
import { findById } from "../../util/ids.ts";
import { didYouMean } from "../../util/nearest.ts";
import type { CellRule, ProjectRule } from "./rule.ts";

export const poleRecipeRule: ProjectRule = ({ styles, recipes }) =>
  styles.flatMap(({ id, pole }): Finding[] => {
    // A built-in style names its kit's pole, and a row copied from one is no worse for lacking it.
    const isKitPole = BUILT_IN_STYLES.some((style) => style.pole === pole);
    if (pole === undefined || isKitPole || findById(recipes, pole)) return [];
    const hint = didYouMean(
      pole,
      recipes.map((recipe) => recipe.id),
    );
    const message = `there is no recipe "${pole}", so the built-in pole stands in${hint}`;
    return [{ severity: "warning", rule: "missingPole", file: "wiring", path: ["styles", { id }, "pole"], message }];
  });

export const styleRule: CellRule = ({ cell }, { styles }) => {
  if (findStyle(styles, cell.style)) return [];
  const hint = didYouMean(
    cell.style,
    allStyles(styles).map(({ id }) => id),
  );
  return [
    { severity: "error", rule: "missingStyle", path: ["style"], message: `there is no style "${cell.style}"${hint}` },
  ];
};
