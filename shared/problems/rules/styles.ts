import type { Zone } from "../../format/cell.ts";
import { STYLED_LISTS } from "../../format/links.ts";
import type { Finding } from "../../format/problem.ts";
import { mix } from "../../geometry/vector.ts";
import { allStyles, BUILT_IN_STYLES, findStyle } from "../../layout/builtIn.ts";
import { outlinesOf, zoneAt } from "../../layout/zones.ts";
import type { Cable } from "../../stringing/cable.ts";
import { describeFault } from "../../stringing/cable.ts";
import { findById } from "../../util/ids.ts";
import { didYouMean } from "../../util/nearest.ts";
import type { CellRule, ProjectRule, Remark } from "./rule.ts";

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

export const ownStyleRule: CellRule = ({ cell }, { styles }) =>
  STYLED_LISTS.flatMap((list) =>
    (cell[list] ?? []).flatMap(({ id, style }): Remark[] => {
      if (style === undefined || findStyle(styles, style)) return [];
      const message = `there is no style "${style}"${didYouMean(
        style,
        allStyles(styles).map((each) => each.id),
      )}`;
      return [{ severity: "error", rule: "missingOwnStyle", path: [list, { id }, "style"], message }];
    }),
  );

/** Automatic cables that fail a check once they hang by their zone's style. */
export const restyledRule: CellRule = ({ cell: { zones = [] }, stringing }) => {
  const styled = zones.filter(({ style }) => style !== undefined);
  const failing =
    styled.length > 0 ? stringing.cables.filter(({ fault, choice, line }) => fault && !choice && !line) : [];
  const zoneOf = ({ from, to }: Cable): Zone | undefined =>
    zoneAt(outlinesOf(zones), "style", mix(from.at, to.at, 0.5));
  return styled.flatMap((zone): Remark[] => {
    const own = failing.filter((cable) => zoneOf(cable) === zone);
    return own.flatMap(({ id, fault, from, to }): Remark[] => {
      if (!fault) return [];
      const message = `in this style, the cable ${id} from ${from.id} to ${to.id} is kept, but ${describeFault(fault)}`;
      return [
        {
          severity: "warning",
          rule: "failingStyle",
          path: ["zones", { id: zone.id }, "style"],
          message,
          at: fault.at,
          ends: [from.id, to.id],
        },
      ];
    });
  });
};
