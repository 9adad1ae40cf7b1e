import { addBuildings } from "../../../shared/edits/buildings.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import { type Lining, lineStreets } from "../../../shared/layout/frontage.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { kitsFor, OWN_KIT } from "../buildings/index.ts";

export const useLining = projectStore<Lining & { source?: string }>(() => ({ sides: "both", setback: 2.5, gap: 0.5 }));

interface Source {
  value: string;
  label: string;
  recipes: Recipe[];
}

/** What a street can be lined with: a mix from one kit, or one of the project's recipes alone. */
export function liningSources(own: Recipe[], styleId: string): Source[] {
  const mixes = kitsFor(own, styleId).map(({ id, name, recipes }) => ({
    value: `kit/${id}`,
    label: id === OWN_KIT ? "This project’s buildings" : `${name} kit`,
    recipes: recipes.filter(({ kind }) => kind === "building"),
  }));
  const singles = own.map((recipe) => ({
    value: `recipe/${recipe.id}`,
    label: `Only ${displayName(recipe)}`,
    recipes: [recipe],
  }));
  return [...mixes, ...singles].filter(({ recipes }) => recipes.length > 0);
}

export const chosenSource = (sources: Source[], wanted: string | undefined): Source | undefined =>
  sources.find(({ value }) => value === wanted) ?? sources[0];

export function lineWithBuildings({ cell, layout, style }: BuiltCell, streetIds: readonly string[]): void {
  const lining = useLining.getState();
  const recipes = chosenSource(liningSources(currentProject().recipes, style.id), lining.source)?.recipes ?? [];
  const streets = cell.streets.filter(({ id }) => streetIds.includes(id));
  const room = LIMITS.buildingsPerCell - cell.buildings.length;
  const buildings = lineStreets(streets, layout, recipes, lining).slice(0, room);
  if (buildings.length === 0) {
    notify(
      "warning",
      "No room for a building",
      "Every plot along the street is taken, or too short for these recipes.",
    );
    return;
  }
  edit("Line street with buildings", addBuildings(cell.id, buildings, recipes));
  notify("done", `Placed ${count(buildings.length, "building")}`);
}
