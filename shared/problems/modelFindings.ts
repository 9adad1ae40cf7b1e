import type { Finding } from "../format/problem.ts";
import type { Project } from "../format/project.ts";
import { modelOf, type Recipe } from "../format/recipe.ts";
import { meshPathOf } from "../layout/partMeshes.ts";
import type { Meshes } from "../obstacles/triangles.ts";

/** Each model that the recipes name, once. */
export const modelPathsOf = ({ recipes }: Project): string[] => [
  ...new Set(recipes.flatMap(({ parts }) => parts.flatMap((part) => modelOf(part) ?? []))),
];

/** `faults` holds what is wrong with each model. It is an error only where cables need triangles that are lacking. */
export function modelFindings({ recipes }: Project, faults: ReadonlyMap<string, readonly string[]>): Finding[] {
  return recipes.flatMap(({ id, parts }) =>
    parts.flatMap((part) =>
      (faults.get(modelOf(part) ?? "") ?? []).map(
        (message): Finding => ({
          severity:
            part.surface && part.collides && message.startsWith(`${part.model}: cannot be read`) ? "error" : "warning",
          rule: "model",
          file: `recipe/${id}`,
          path: ["parts", { id: part.id }, "model"],
          message,
        }),
      ),
    ),
  );
}

/** An error for each file that some recipes' cables need, and that is not among `meshes`. */
export function lackingMeshFindings(recipes: Iterable<Recipe>, meshes: Meshes = {}): Finding[] {
  const told = new Set<string>();
  return [...recipes].flatMap(({ id, parts }) =>
    parts.flatMap((part): Finding[] => {
      const path = meshPathOf(part);
      if (!path || !part.collides || typeof meshes[path] === "object" || told.has(path)) return [];
      told.add(path);
      const message = `${meshes[path] ?? `${path}: it has not been read`}, and cables depend on its triangles`;
      return [
        { severity: "error", rule: "model", file: `recipe/${id}`, path: ["parts", { id: part.id }, "model"], message },
      ];
    }),
  );
}
