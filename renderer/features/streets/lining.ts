import { planLining, untouchedAlong } from "../../../shared/edits/lining.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import type { Lining } from "../../../shared/layout/frontage.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { notify, notifyLatest } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { byLabel } from "../../editor/state/search.ts";
import { isLocked } from "../../editor/state/visibility.ts";
import { kitsFor, OWN_KIT } from "../buildings/index.ts";

export const useLining = projectStore<Lining & { seed: number; source?: string }>(() => ({
  seed: 1,
  sides: "both",
  setback: 2.5,
  gap: 0.5,
}));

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
  const singles = own
    .map((recipe) => ({
      value: `recipe/${recipe.id}`,
      label: `Only ${displayName(recipe)}`,
      recipes: [recipe],
    }))
    .sort(byLabel);
  return [...mixes, ...singles].filter(({ recipes }) => recipes.length > 0);
}

export const chosenSource = (sources: Source[], wanted: string | undefined): Source | undefined =>
  sources.find(({ value }) => value === wanted) ?? sources[0];

/** `again` first takes away the buildings that an earlier lining placed, except those that were edited, frozen or locked. */
export function lineWithBuildings(built: BuiltCell, streetIds: readonly string[], again = false): void {
  const { cell, style } = built;
  const lining = useLining.getState();
  const recipes = chosenSource(liningSources(currentProject().recipes, style.id), lining.source)?.recipes ?? [];
  const replaced = again ? untouchedAlong(cell, streetIds).filter((id) => !isLocked({ kind: "building", id })) : [];
  const plan = planLining(currentProject(), built, streetIds, recipes, lining, replaced);
  if (plan.placed === 0) {
    notify(
      "warning",
      "No room for a building",
      "Every plot along the street is taken, or too short for these recipes.",
    );
    return;
  }
  edit(again ? "Line street again" : "Line street with buildings", plan.edit);
  const detail = again
    ? `They replace ${replaced.length}. Any that you edited, froze or attached something to have stayed.`
    : undefined;
  notifyLatest("lining", `Placed ${count(plan.placed, "building")}`, detail);
}
