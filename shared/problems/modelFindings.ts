import type { Finding } from "../format/problem.ts";
import type { Project } from "../format/project.ts";
import { modelOf } from "../format/recipe.ts";

/** Each model that the recipes name, once. */
export const modelPathsOf = ({ recipes }: Project): string[] => [
  ...new Set(recipes.flatMap(({ parts }) => parts.flatMap((part) => modelOf(part) ?? []))),
];

/** `faults` holds what is wrong with each model. All are warnings, since cables need only a recipe's boxes. */
export function modelFindings({ recipes }: Project, faults: ReadonlyMap<string, readonly string[]>): Finding[] {
  return recipes.flatMap(({ id, parts }) =>
    parts.flatMap((part) =>
      (faults.get(modelOf(part) ?? "") ?? []).map(
        (message): Finding => ({
          severity: "warning",
          rule: "model",
          file: `recipe/${id}`,
          path: ["parts", { id: part.id }, "model"],
          message,
        }),
      ),
    ),
  );
}
