import { locator } from "../format/locate.ts";
import type { Finding, Problem } from "../format/problem.ts";
import type { FileKey, Project, Sources } from "../format/project.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import type { RecipesAndStyles } from "../pipeline/site.ts";
import { memoize } from "../util/memo.ts";
import { buildingRule, holderRule, missingRecipeRule, sizeRule } from "./rules/buildings.ts";
import { orphanRule, pinnedRule, repeatedChoiceRule } from "./rules/cables.ts";
import { fileNameRule } from "./rules/fileNames.ts";
import { harbourRule } from "./rules/harbour.ts";
import { levelCablesRule, unmatchedRule } from "./rules/levels.ts";
import { poleRule } from "./rules/poles.ts";
import { recipeRule } from "./rules/recipes.ts";
import type { CellRule, ProjectRule } from "./rules/rule.ts";
import { runRule, snaggedWireRule } from "./rules/runs.ts";
import { modelKindRule, ownStyleRule, poleRecipeRule, restyledRule, styleRule } from "./rules/styles.ts";
import { wireRule } from "./rules/wires.ts";

const PROJECT_RULES: readonly ProjectRule[] = [recipeRule, poleRecipeRule, modelKindRule, fileNameRule];

const CELL_RULES: readonly CellRule[] = [
  styleRule,
  ownStyleRule,
  missingRecipeRule,
  sizeRule,
  buildingRule,
  holderRule,
  wireRule,
  snaggedWireRule,
  runRule,
  poleRule,
  restyledRule,
  harbourRule,
  orphanRule,
  pinnedRule,
  repeatedChoiceRule,
  unmatchedRule,
  levelCablesRule,
];

/** What is wrong outside the cells. It needs no stringing. */
export const projectFindings = (project: Project): Finding[] => PROJECT_RULES.flatMap((rule) => rule(project));

export function cellFindings(built: BuiltCell, source: RecipesAndStyles): Finding[] {
  const file: FileKey = `cell/${built.cell.id}`;
  return CELL_RULES.flatMap((rule) => rule(built, source)).map((remark) => ({ ...remark, file }));
}

/** Gives each finding its file, line and column. */
export function placeFindings(findings: readonly Finding[], sources: Sources): Problem[] {
  const locatorOf = memoize(locator);
  return findings.map((finding) => {
    const source = sources.get(finding.file);
    const place = source ? locatorOf(source)(finding.path) : { file: finding.file };
    return { severity: finding.severity, message: finding.message, ...place, finding };
  });
}
