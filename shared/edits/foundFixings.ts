// Edits of the fixings on real surfaces: their density, and the brush.

import { entryOnHit } from "../fixings/entries.ts";
import { findFixings } from "../fixings/findFixings.ts";
import type { Building, Cell } from "../format/cell.ts";
import type { FoundFixing } from "../format/levelSource.ts";
import { LIMITS } from "../format/limits.ts";
import { toLocal, toWorld } from "../geometry/frame.ts";
import { boundsOfPoint } from "../geometry/planIndex.ts";
import { distance, type Vec3 } from "../geometry/vector.ts";
import { type Layout, layOut } from "../layout/layout.ts";
import { type Box, type Fixing, mountOf, type PlacedBuilding, uneditedFixings } from "../layout/placeBuilding.ts";
import type { Site } from "../pipeline/site.ts";
import { linkedFixings } from "../things/links.ts";
import { indexById, sortedById } from "../util/ids.ts";
import { finish, type Steps } from "../util/steps.ts";
import { assign, type Edit, editCell, inSequence, undrafted } from "./edit.ts";
import { removeFixing, type Scope, type Spot } from "./fixings.ts";

type Place = Pick<Site, "cell" | "layout">;

/** Where a fixing goes for a point of a model's own surface, such as `hitParts` gives. */
export function spotOnSurface(hit: { at: Vec3; normal: Vec3; box: Box }): Spot {
  const { at, offset } = entryOnHit(hit, hit.box, "wallTop");
  return { part: hit.box.local, at, offset };
}

/** Without the found fixings that hold nothing and were never edited. */
export function withoutIdleFound(building: Building, linked: ReadonlySet<string>): Building {
  const { found = [], ...bare } = building;
  const kept = found.filter(
    ({ part, id }) => linked.has(`${building.id}/${part}/${id}`) || bare.off?.includes(`${part}/${id}`),
  );
  return kept.length > 0 ? { ...bare, found: kept } : bare;
}

/** Whether its fixings are those that empties in the scene named. */
export const hasNamedFixings = ({ found }: Building): boolean => found?.some(({ id }) => /^fixing/i.test(id)) ?? false;

const withFound = (building: Building, added: readonly FoundFixing[] = []): Building =>
  added.length > 0
    ? { ...building, found: sortedById([...indexById([...(building.found ?? []), ...added]).values()]) }
    : building;

function layOutWith({ cell, layout }: Place, buildings: Building[]): Layout {
  const recipes = [...new Set(layout.buildings.map(({ resolved }) => resolved.recipe))];
  const input = {
    ...cell,
    buildings,
    streets: [],
    meshes: layout.triangles,
    ownFloor: layout.ground.level !== undefined,
  };
  return layOut(input, recipes, { poleEvery: 0 }, layout);
}

/** The found fixings of each of a level's buildings, at some density. */
export interface Refound {
  density: number;
  buildings: Pick<Building, "id" | "found">[];
}

/**
 * Finds a level's fixings again, at another density. Those that hold a chosen cable or a wire stay, as do the
 * designer's own and the gaps that they erased.
 */
export function* fixingsAtDensity(place: Place, density: number): Steps<Refound> {
  const { cell, layout } = place;
  const wanted = new Set(cell.source?.objects.map(({ building }) => building));
  const ids = new Set(layout.buildings.flatMap(({ id, meshes }) => (wanted.has(id) && meshes.length > 0 ? [id] : [])));
  const linked = linkedFixings(cell);
  // Those that the scene's empties name are not ours to thin.
  for (const building of cell.buildings) if (hasNamedFixings(building)) ids.delete(building.id);
  const bare = cell.buildings.map((each) => (ids.has(each.id) ? withoutIdleFound(each, linked) : each));
  const thinned = layOutWith(place, bare);
  const searched = thinned.buildings.filter(({ id }) => ids.has(id));
  const found = yield* findFixings(thinned, searched, { density });
  if (thinned.fixingCount + [...found.values()].flat().length > LIMITS.fixingsPerCell)
    throw new Error(`It would take the cell over its limit of ${LIMITS.fixingsPerCell} fixings.`);
  const buildings = bare.filter(({ id }) => ids.has(id)).map((each) => withFound(each, found.get(each.id)));
  return { density, buildings: buildings.map(({ id, found }) => ({ id, found })) };
}

export function setFixingDensity(cellId: string, { density, buildings }: Refound): Edit {
  const refound = indexById(buildings);
  return editCell(cellId, (draft) => {
    for (const building of draft.buildings) {
      if (refound.has(building.id)) assign(building, { found: refound.get(building.id)?.found });
    }
    assign(draft.source?.level, { density });
  });
}

/** A ball that is dragged over a level. */
export interface Brush {
  at: Vec3;
  radius: number;
}

/** The buildings that a brush touches, and for the scope "recipe" their copies, each with where the brush is on it. */
function strokesOf({ buildings, meshes }: Layout, { at, radius }: Brush, scope: Scope): [PlacedBuilding, Vec3][] {
  const touched = new Set(meshes?.near(boundsOfPoint(at), radius).map(({ part }) => part.owner));
  return [...touched]
    .filter(({ automatic }) => !automatic)
    .flatMap((own) =>
      (scope === "recipe" ? buildings.filter(({ source }) => source.recipe === own.source.recipe) : [own]).map(
        (copy): [PlacedBuilding, Vec3] => [copy, toWorld(copy.frame, toLocal(own.frame, at))],
      ),
    );
}

/** The fixings that `eraseWithBrush` would take. */
export const fixingsUnderBrush = (layout: Layout, brush: Brush, scope: Scope = "building"): Fixing[] => [
  ...new Set(
    strokesOf(layout, brush, scope).flatMap(([{ fixings }, at]) =>
      fixings.filter((each) => distance(mountOf(each), at) <= brush.radius),
    ),
  ),
];

/** Those that hold a chosen cable or a wire are spared. */
export function eraseWithBrush({ cell, layout }: Place, brush: Brush, scope: Scope = "building"): Edit {
  const linked = linkedFixings(cell);
  const erased = fixingsUnderBrush(layout, brush, scope).filter(({ id }) => !linked.has(id));
  return inSequence(...erased.map((fixing) => removeFixing(cell.id, fixing, "building")));
}

function withErasedRestored(building: PlacedBuilding, isUnder: (mount: Vec3) => boolean): Building {
  const { source } = building;
  if (!source.off) return source;
  const moved = new Set(source.fixings?.map(({ part, id }) => `${part}/${id}`));
  const all = uneditedFixings(building);
  const back = new Set(
    all.filter((each) => isUnder(mountOf(each)) && !moved.has(each.local.id)).map(({ local }) => local.id),
  );
  const { off, ...rest } = source;
  const left = off.filter((id) => !back.has(id));
  return left.length === off.length ? source : left.length > 0 ? { ...rest, off: left } : rest;
}

/** Brings back the erased fixings under a brush, and finds more there, up to `density`. */
export function paintWithBrush(
  { cell, layout }: Place,
  brush: Brush,
  density: number,
  scope: Scope = "building",
): Edit {
  const strokes = strokesOf(layout, brush, scope);
  const within = (mount: Vec3): boolean => strokes.some(([, at]) => distance(mount, at) <= brush.radius);
  const touched = [...new Set(strokes.map(([building]) => building))];
  const found = finish(findFixings(layout, touched, { density, within, isByHand: true }));
  const painted = indexById(touched.map((each) => withFound(withErasedRestored(each, within), found.get(each.id))));
  return editCell(cell.id, (draft: Cell) =>
    assign(draft, { buildings: undrafted(draft.buildings).map((each) => painted.get(each.id) ?? each) }),
  );
}
