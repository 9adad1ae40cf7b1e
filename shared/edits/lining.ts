import type { Building, Cell } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import { combine, hashText, roll } from "../geometry/hash.ts";
import type { Lining } from "../layout/frontage.ts";
import { lineStreets } from "../layout/frontage.ts";
import { withNumberedNames } from "../layout/names.ts";
import type { Site } from "../pipeline/site.ts";
import { siteBuilder } from "../pipeline/site.ts";
import { kindOf, LISTS, listIn } from "../things/things.ts";
import { displayName, findById, indexById, newId } from "../util/ids.ts";
import { addBuildings } from "./buildings.ts";
import type { Edit } from "./edit.ts";
import { inSequence } from "./edit.ts";
import { removeGroup } from "./remove.ts";

// A lined building's id ends in a hash of its street and of all its values. So it can be told from one that was
// placed or edited by hand, and the file needs no record of the lining.

function idFor(streetId: string, { id, name, recipe, at, yaw, ...others }: Building): string {
  const edited = Object.entries(others).filter(([, value]) => value !== undefined);
  const hash = hashText(JSON.stringify([streetId, name, recipe, at, yaw, edited]));
  return newId(id.replace(/-[0-9a-z]{6}$/, ""), () => (hash >>> 0) / 2 ** 32);
}

/** The buildings that are frozen or grouped, or that something is attached to. */
function buildingsInUse(cell: Cell): Set<string> {
  const used = new Set([
    ...(cell.frozen ?? []),
    ...(cell.groups ?? []).flatMap(({ members }) => members.buildings ?? []),
  ]);
  function note(id: string): string {
    used.add(id.split("/")[0]);
    return id;
  }
  for (const list of LISTS) for (const thing of listIn(cell, list)) kindOf(list).relink?.(thing, note);
  return used;
}

/** The buildings that lining these streets placed, and that nobody has touched since. */
export function untouchedAlong(cell: Cell, streetIds: readonly string[]): string[] {
  const used = buildingsInUse(cell);
  return cell.buildings
    .filter((each) => !used.has(each.id) && streetIds.some((street) => idFor(street, each) === each.id))
    .map(({ id }) => id);
}

export interface LiningPlan {
  edit: Edit;
  placed: number;
}

/** Fills the streets' free plots, once the buildings in `replaced` are gone. The same seed gives the same buildings. */
export function planLining(
  project: Project,
  { cell, layout }: Site,
  streetIds: readonly string[],
  recipes: readonly Recipe[],
  lining: Lining & { seed: number },
  replaced: readonly string[] = [],
): LiningPlan {
  const siteOf = siteBuilder(layout);
  const edits = [removeGroup(cell.id, { buildings: replaced })];
  let [next, placed] = [edits[0](project), 0];
  for (const street of cell.streets.filter(({ id }) => streetIds.includes(id))) {
    const now = siteOf({ ...next, meshes: layout.triangles }, findById(next.cells, cell.id) ?? cell);
    let rolls = 0;
    const random = (): number => roll(combine(lining.seed, hashText(street.id)), rolls++);
    const found = lineStreets([street], now.layout, recipes, lining, random).slice(
      0,
      LIMITS.buildingsPerCell - now.cell.buildings.length,
    );
    const taken = indexById(now.cell.buildings);
    const added = withNumberedNames(found, recipes, now.layout).map((building) => {
      const id = idFor(street.id, building);
      return { ...building, id: taken.has(id) ? newId(displayName(building)) : id };
    });
    const add = addBuildings(cell.id, added, recipes);
    edits.push(add);
    [next, placed] = [add(next), placed + added.length];
  }
  return { edit: inSequence(...edits), placed };
}
