import { LIMITS } from "../../format/limits.ts";
import type { Step } from "../../format/problem.ts";
import type { PlacedBuilding } from "../../layout/placeBuilding.ts";
import { countStations } from "../../layout/poles.ts";
import { resolveRecipe } from "../../layout/resolveRecipe.ts";
import { findById } from "../../util/ids.ts";
import { didYouMean } from "../../util/nearest.ts";
import type { CellRule, Remark } from "./rule.ts";

export const missingRecipeRule: CellRule = ({ layout }, { recipes }) =>
  layout.unplaced.map(({ id, recipe }) => ({
    severity: "error",
    rule: "missingRecipe",
    path: ["buildings", { id }, "recipe"],
    message: `there is no recipe "${recipe}"${didYouMean(
      recipe,
      recipes.map((other) => other.id),
    )}`,
  }));

function remarksOn({ id, source, resolved, faults }: PlacedBuilding): Remark[] {
  const { recipe } = resolved;
  const remarks: Remark[] = [];
  const add = (severity: Remark["severity"], rule: string, path: Step[], message: string): void => {
    remarks.push({ severity, rule, path: ["buildings", { id }, ...path], message });
  };
  for (const { path, message } of faults) add("error", "ownFixing", path, message);

  const recipeFaults = resolveRecipe(recipe).faults.map(({ message }) => message);
  for (const { message } of resolved.faults.filter((fault) => !recipeFaults.includes(fault.message))) {
    add("error", "parameterValue", ["parameters"], `with these values the recipe "${recipe.id}" fails: ${message}`);
  }
  for (const [name, value] of Object.entries(source.parameters ?? {})) {
    const parameter = findById(recipe.parameters, name);
    if (!parameter) {
      const hint = didYouMean(name, resolved.parameters.keys());
      add(
        "warning",
        "unknownParameter",
        ["parameters", name],
        `the recipe "${recipe.id}" has no parameter "${name}"${hint}`,
      );
    } else if (value < (parameter.min ?? value) || value > (parameter.max ?? value)) {
      add(
        "warning",
        "parameterRange",
        ["parameters", name],
        `${value} is outside the range that the recipe gives "${name}"`,
      );
    }
  }
  source.off?.forEach((fixing, index) => {
    if (findById(resolved.fixings, fixing) || source.found?.some(({ part, id }) => `${part}/${id}` === fixing)) return;
    const hint = didYouMean(
      fixing,
      resolved.fixings.map((other) => other.id),
    );
    add(
      "warning",
      "unknownOff",
      ["off", index],
      `the recipe "${recipe.id}" has no fixing "${fixing}" to switch off${hint}`,
    );
  });
  return remarks;
}

export const buildingRule: CellRule = ({ layout }) =>
  layout.buildings.flatMap((building) => (building.automatic ? [] : remarksOn(building)));

/** A merge can delete the building that the other side put a prop on. */
export const holderRule: CellRule = ({ cell: { buildings } }) => {
  const holders = new Map(buildings.map(({ id, on }) => [id, on]));
  function isOnItself(id: string): boolean {
    const passed = new Set<string>();
    for (let at = holders.get(id); at !== undefined && !passed.has(at); at = holders.get(at)) passed.add(at);
    return passed.has(id);
  }
  return buildings.flatMap(({ id, on }): Remark[] => {
    if (on === undefined || (holders.has(on) && !isOnItself(id))) return [];
    const message = holders.has(on)
      ? `it is on ${on === id ? "itself" : `"${on}", which is in turn on it`}`
      : `there is no building "${on}" for it to be on${didYouMean(on, holders.keys())}`;
    return [{ severity: "warning", rule: "holder", path: ["buildings", { id }, "on"], message }];
  });
};

export const sizeRule: CellRule = ({ cell, layout, style, isOverLimit }) => {
  const remarks: Remark[] = [];
  if (isOverLimit()) {
    const message = `in this style the cables would be over the limit of ${LIMITS.cableTriangles} triangles a state`;
    remarks.push({ severity: "error", rule: "limit", path: ["style"], message });
  }
  if (layout.overLimit) {
    const message = `over the limit of ${LIMITS.partsPerCell} parts or ${LIMITS.fixingsPerCell} fixings a cell`;
    remarks.push({ severity: "error", rule: "limit", path: ["buildings"], message });
  }
  if (countStations(cell.streets, style.poleEvery) > LIMITS.polesPerCell) {
    const message = `a pole every ${style.poleEvery} m is over the limit of ${LIMITS.polesPerCell} automatic poles a cell`;
    remarks.push({ severity: "error", rule: "limit", path: ["streets"], message });
  }
  return remarks;
};
