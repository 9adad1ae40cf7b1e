import type { Finding } from "../../format/problem.ts";
import type { Part, Recipe } from "../../format/recipe.ts";
import { buriedIn } from "../../layout/partSolids.ts";
import { type ResolvedRecipe, resolveRecipe } from "../../layout/resolveRecipe.ts";
import { findById } from "../../util/ids.ts";
import { memoize } from "../../util/memo.ts";
import type { ProjectRule } from "./rule.ts";

function partFindings({ id, parts }: Recipe, part: Part): Finding[] {
  const warning = (rule: string, key: string, message: string): Finding[] => [
    { severity: "warning", rule, file: `recipe/${id}`, path: ["parts", { id: part.id }, key], message },
  ];
  if (part.shape === "model" && !part.model)
    return warning("model", "shape", 'it names no "model" file, so it is drawn as a box');
  if (part.follows === undefined || findById(parts, part.follows)) return [];
  return warning("follows", "follows", `there is no part "${part.follows}" to follow`);
}

const findingsOf = memoize((resolved: ResolvedRecipe): Finding[] => {
  const { recipe, fixings, faults } = resolved;
  const file = `recipe/${recipe.id}` as const;
  const findings = faults.map((fault): Finding => ({ severity: "error", rule: "arithmetic", file, ...fault }));
  findings.push(...recipe.parts.flatMap((part) => partFindings(recipe, part)));
  const reported = new Set<unknown>();
  for (const fixing of fixings) {
    const { id, source } = fixing;
    const around = reported.has(source) ? undefined : buriedIn(resolved, fixing);
    const part = around && recipe.parts.find((candidate) => candidate.fixings.includes(source));
    if (!around || !part) continue;
    reported.add(source);
    findings.push({
      severity: "warning",
      rule: "buriedFixing",
      file,
      path: ["parts", { id: part.id }, "fixings", { id: source.id }],
      message: `the fixing "${id}" is buried in the part "${around.id}", so no cable can leave it`,
    });
  }
  return findings;
});

export const recipeRule: ProjectRule = ({ recipes }) => recipes.flatMap((recipe) => findingsOf(resolveRecipe(recipe)));
