import { LIMITS } from "../../format/limits.ts";
import { poleStemOf } from "../../format/links.ts";
import type { Recipe } from "../../format/recipe.ts";
import { planDistance } from "../../geometry/vector.ts";
import { countLinePoles } from "../../layout/poleLines.ts";
import type { BuiltCell } from "../../pipeline/builtCell.ts";
import type { Cable } from "../../stringing/cable.ts";
import { describeFault } from "../../stringing/cable.ts";
import { count } from "../../util/count.ts";
import { findById } from "../../util/ids.ts";
import { didYouMean } from "../../util/nearest.ts";
import type { CellRule, Remark } from "./rule.ts";

function missingRecipes({ cell }: BuiltCell, recipes: readonly Recipe[]): Remark[] {
  return (["poleLines", "poles"] as const).flatMap((list) =>
    (cell[list] ?? []).flatMap(({ id, recipe }): Remark[] => {
      if (recipe === undefined || findById(recipes, recipe)) return [];
      const message = `there is no recipe "${recipe}"${didYouMean(
        recipe,
        recipes.map((each) => each.id),
      )}`;
      return [{ severity: "error", rule: "missingPoleRecipe", path: [list, { id }, "recipe"], message }];
    }),
  );
}

/** A leaning pole's boxes stay upright, so they say nothing about its own cables. */
const isOnOwnPole = ({ fault, from, to }: Cable): boolean =>
  fault?.reason === "blocked" && [from, to].some(({ owner }) => owner === fault.box.owner && owner.frame.lean);

function failingLines({ layout, stringing }: BuiltCell): Remark[] {
  if (layout.poleLines.length === 0) return [];
  const failing = stringing.cables.filter((cable) => cable.line && cable.fault && !cable.choice && !isOnOwnPole(cable));
  return layout.poleLines.flatMap(({ line, poles }): Remark[] => {
    const path = ["poleLines", { id: line.id }];
    const bare = poles.find(({ fixings }) => fixings.length === 0);
    if (bare)
      return [
        {
          severity: "warning",
          rule: "barePole",
          path,
          message: `the pole ${bare.id} has no fixing to carry a conductor`,
        },
      ];
    const own = failing.filter((cable) => cable.line?.id === line.id);
    const { fault, from, to } = own[0] ?? {};
    if (!fault) return [];
    const others = own.length > 1 ? `; ${count(own.length, "cable")} of this line fail a check` : "";
    const message = `its cable from ${from.owner.id} to ${to.owner.id} is kept, but ${describeFault(fault)}${others}`;
    const remedy = fault.reason === "tooLow" ? Math.max(1, Math.floor(0.7 * planDistance(from.at, to.at))) : undefined;
    return [{ severity: "warning", rule: "failingLine", path, message, at: fault.at, remedy, ends: [from.id, to.id] }];
  });
}

function sparseStreets({ cell, layout: { rules } }: BuiltCell): Remark[] {
  return cell.streets.flatMap(({ id, poles }): Remark[] => {
    if (!poles?.every || poles.side === "none" || poles.every <= rules.longest) return [];
    const message = `poles ${poles.every} m apart get no lines, since the longest cable is ${rules.longest} m`;
    const remedy =
      poles.every <= LIMITS.longestCable ? Math.min(LIMITS.longestCable, Math.ceil(poles.every + 1)) : undefined;
    return [{ severity: "warning", rule: "sparsePoles", path: ["streets", { id }, "poles", "every"], message, remedy }];
  });
}

/** A street's poles come and go with its style, so only a pole whose street or line is gone counts as lost. */
function lostPoles({ cell }: BuiltCell): Remark[] {
  const stems = new Set([...cell.streets, ...(cell.poleLines ?? [])].map(({ id }) => `@${id}`));
  return (cell.poles ?? []).flatMap(({ id, pole }): Remark[] => {
    const message = `no street or pole line has a pole "${pole}"`;
    return stems.has(poleStemOf(pole) ?? "")
      ? []
      : [{ severity: "warning", rule: "lostPole", path: ["poles", { id }, "pole"], message }];
  });
}

export const poleRule: CellRule = (built, { recipes }) => {
  if (countLinePoles(built.cell.poleLines ?? []) > LIMITS.polesPerCell) {
    const message = `together the pole lines are over the limit of ${LIMITS.polesPerCell} poles a cell`;
    return [{ severity: "error", rule: "limit", path: ["poleLines"], message }];
  }
  return [...missingRecipes(built, recipes), ...failingLines(built), ...sparseStreets(built), ...lostPoles(built)];
};
