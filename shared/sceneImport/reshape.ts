import type { Project } from "../format/project.ts";
import type { Part, Recipe } from "../format/recipe.ts";
import { findById } from "../util/ids.ts";

/** The ids of a recipe's parts that hold a building's own fixing, or an end of a chosen cable or a wire. */
function partsInUse({ cells }: Project, recipeId: string): Set<string> {
  const used = cells.flatMap(({ buildings, cables, wires }) => {
    const users = buildings.filter(({ recipe }) => recipe === recipeId);
    const ids = new Set(users.map(({ id }) => id));
    const ends = [
      ...cables.flatMap(({ from, to }) => [from, to]),
      ...wires.flatMap(({ points }) => points.flatMap((point) => ("fixing" in point ? [point.fixing] : []))),
    ];
    const linked = ends.map((end) => end.split("/")).flatMap(([building, part]) => (ids.has(building) ? [part] : []));
    return [...linked, ...users.flatMap(({ fixings = [] }) => fixings.map(({ part }) => part))];
  });
  return new Set(used);
}

/**
 * `old` with the model and collision boxes of `fresh`. Fixings stay at their fractions of the box of the same id,
 * unless they are `placedByEmpties`. Parts that the designer added stay as they are.
 */
export function reshaped(old: Recipe, fresh: Recipe, placedByEmpties: boolean, project: Project): Recipe {
  const [model] = fresh.parts;
  const inUse = partsInUse(project, old.id);
  const renewed = fresh.parts.map((part): Part => {
    const kept = findById(old.parts, part.id)?.fixings;
    if (!kept) return part;
    const placed = placedByEmpties ? part.fixings : [];
    return { ...part, fixings: [...placed, ...kept.filter(({ id }) => !findById(placed, id))] };
  });
  const others = old.parts
    .filter(({ id }) => !findById(fresh.parts, id))
    .flatMap((part) => (part.follows !== model.id ? [part] : inUse.has(part.id) ? [{ ...part, collides: false }] : []));
  return { ...old, id: fresh.id, parts: [...renewed, ...others] };
}
