import { makeFrame } from "../../geometry/frame.ts";
import { containsPoint, makeSolid } from "../../geometry/solid.ts";
import { memoize } from "../../level/memo.ts";
import { type ResolvedRecipe, resolveRecipe } from "../../level/resolveRecipe.ts";
import type { Finding } from "../problem.ts";
import type { ProjectRule } from "./rule.ts";

const findingsOf = memoize(({ recipe, parts, fixings, faults }: ResolvedRecipe): Finding[] => {
  const file = `recipe/${recipe.id}` as const;
  const solids = parts
    .filter(({ source }) => source.collides)
    .map(({ id, at, size, slopes }) => ({ id, solid: makeSolid(makeFrame(at, 0), size, slopes) }));
  const findings = faults.map((fault): Finding => ({ severity: "error", rule: "arithmetic", file, ...fault }));
  const reported = new Set<unknown>();
  for (const { id, at, source } of fixings) {
    const around = reported.has(source) ? undefined : solids.find(({ solid }) => containsPoint(solid, at));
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
