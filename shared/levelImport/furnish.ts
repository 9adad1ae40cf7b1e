import { entryOfEmpty } from "../fixings/entries.ts";
import { findDecks } from "../fixings/findDecks.ts";
import { findFixings } from "../fixings/findFixings.ts";
import { surfacesOf } from "../fixings/onTop.ts";
import type { Building } from "../format/cell.ts";
import type { FoundFixing } from "../format/levelSource.ts";
import { LIMITS } from "../format/limits.ts";
import type { PlanBounds } from "../geometry/planIndex.ts";
import { nearAnyOf } from "../layout/changes.ts";
import type { Layout } from "../layout/layout.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { type Model, ModelError } from "../models/model.ts";
import { indexById, sortedById } from "../util/ids.ts";
import { finish } from "../util/steps.ts";

/** Metres from a change within which a wall may have come into the open. */
const UNCOVERS = 4;
/** A level that has no ground is its own floor if at least this share of its walls have something beneath them. */
const FLOORED = 0.25;

export interface Furnishing {
  /** The level's buildings, by id. They are replaced as they gain fixings and decks. */
  entries: Map<string, Building>;
  /** The cell with those entries as they are now. */
  layOut(ownFloor: boolean): Layout;
  /** The fixings that the scene itself names, by building. */
  empties: ReadonlyMap<string, Model["empties"]>;
  /** Where the scene has changed; undefined for everywhere. */
  changes: readonly PlanBounds[] | undefined;
  /** Undefined if that has yet to be judged. */
  ownFloor: boolean | undefined;
  density: number;
  onProgress?(share: number): void;
}

function namedFixings(building: PlacedBuilding, empties: Model["empties"]): FoundFixing[] {
  return empties.flatMap((empty) => {
    const nearest = surfacesOf(building).nearest(empty.at, LIMITS.size);
    return nearest?.part ? [entryOfEmpty(empty, { ...nearest, part: nearest.part })] : [];
  });
}

/** Finds what a level's buildings lack: fixings near what has changed, and decks. Says whether it is its own floor. */
export function furnish({ entries, layOut, empties, changes, ownFloor, density, onProgress }: Furnishing): boolean {
  const isNear = changes ? nearAnyOf(changes, UNCOVERS) : () => true;
  function search(floor: boolean): { layout: Layout; found: Map<string, FoundFixing[]>; count: number } {
    const layout = layOut(floor);
    const buildings = layout.buildings.filter((each) => entries.has(each.id) && !empties.has(each.id) && isNear(each));
    const found = finish(findFixings(layout, buildings, { density }), onProgress);
    const count = [...found.values()].flat().filter(({ kind }) => kind !== "insulator").length;
    return { layout, found, count };
  }

  const redoesDecks = changes?.length !== 0;
  for (const [id, { decks, ...bare }] of redoesDecks ? entries : []) if (decks) entries.set(id, bare);
  let best = search(ownFloor ?? true);
  if (ownFloor === undefined) {
    const onFlatGround = search(false);
    if (best.count === 0 || best.count < FLOORED * onFlatGround.count) best = onFlatGround;
  }
  const { layout, found } = best;
  if (layout.fixingCount + best.count > LIMITS.fixingsPerCell) {
    throw new ModelError(
      `it is over the limit of ${LIMITS.fixingsPerCell} fixings a cell; check its scale, or lower the density`,
    );
  }

  const decks = redoesDecks ? findDecks(layout) : undefined;
  for (const building of layout.buildings) {
    const entry = entries.get(building.id);
    if (!entry) continue;
    const named = empties.get(building.id);
    const all = [...(entry.found ?? []), ...(named ? namedFixings(building, named) : (found.get(building.id) ?? []))];
    entries.set(building.id, {
      ...entry,
      ...(all.length > 0 && { found: sortedById([...indexById(all).values()]) }),
      ...(decks?.has(building.id) && { decks: decks.get(building.id) }),
    });
  }
  return layout.ground.level !== undefined;
}
