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

/** Whether a hanger or a bracket is a model is said twice: by its kind, and by naming a file. */
export const modelKindRule: ProjectRule = ({ styles }) =>
  styles.flatMap(({ id, hangers, bracket }) => {
    const rows = hangers.map((row, index) => ({ ...row, path: ["hangers", index] }));
    return [...rows, ...(bracket ? [{ ...bracket, path: ["bracket"] }] : [])].flatMap(
      ({ kind, model, path }): Finding[] => {
        if ((kind === "model") === (model !== undefined)) return [];
        const message = model
          ? `its kind is "${kind}", so ${model} is not drawn`
          : 'its kind is "model", but it names no model';
        return [{ severity: "warning", rule: "modelKind", file: "wiring", path: ["styles", { id }, ...path], message }];
      },
    );
  });
