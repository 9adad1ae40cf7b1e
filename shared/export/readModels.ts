import type { Finding } from "../format/problem.ts";
import { modelOf } from "../format/recipe.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import type { Model } from "../models/model.ts";
import type { Models } from "./buildingNodes.ts";
import { isPlainPicture } from "./modelMesh.ts";

function warningsOf({ surfaces, warnings }: Model): string[] {
  const maps = surfaces.flatMap(({ material }) => [material.colorMap ?? [], material.emissiveMap ?? []].flat());
  return maps.every(isPlainPicture) ? warnings : [...warnings, "only PNG and JPEG textures are exported"];
}

/** The models that some buildings show. One that cannot be read is a warning, since the cables are still right. */
export async function readModels(
  buildings: readonly PlacedBuilding[],
  readModel: (path: string) => Promise<Model>,
): Promise<{ models: Models; findings: Finding[] }> {
  const models = new Map<string, Model>();
  const findings: Finding[] = [];
  const tried = new Set<string>();
  for (const { id, parts } of new Set(buildings.map(({ resolved }) => resolved.recipe))) {
    for (const part of parts) {
      const file = modelOf(part);
      if (!file || !part.visible || tried.has(file)) continue;
      tried.add(file);
      const path = ["parts", { id: part.id }, "model"];
      const warn = (message: string) =>
        findings.push({ severity: "warning", rule: "model", file: `recipe/${id}`, path, message });
      try {
        const model = await readModel(file);
        models.set(file, model);
        for (const warning of warningsOf(model)) warn(`${file}: ${warning}`);
      } catch (error) {
        warn(`${(error as Error).message}; the export leaves it out`);
      }
    }
  }
  return { models, findings };
}
