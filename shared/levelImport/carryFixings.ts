import { entryAt } from "../fixings/entries.ts";
import type { Building } from "../format/cell.ts";
import { directionToLocal, directionToWorld, toLocal, toWorld } from "../geometry/frame.ts";
import { scale, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { type Fixing, isFound, mountOf, type PlacedBuilding, uneditedFixings } from "../layout/placeBuilding.ts";
import { MeshSurfaces } from "../obstacles/meshSurfaces.ts";
import { STAND_OFF } from "../stringing/suggestFixings.ts";
import { freeId } from "../util/freeId.ts";
import { findById, sortedById } from "../util/ids.ts";
import { isImported } from "./levelRecipes.ts";
import { isNamedAsPiece } from "./names.ts";

/** Metres. A fixing this near to a surface is still on it. */
const ON_SURFACE = 0.02;
/** Metres that a fixing which holds something, or was placed by hand, follows a wall that has moved. */
const FOLLOWS = 1;
/** Metres. A fixing that is further from any surface has missed it altogether. */
const MISS = 0.3;
/** The ids that an import as boxes gave its fixings. */
const SUGGESTED = /^((front|back|left|right)-(top|service)|top)(-\d+)?$/;

export interface Carrying {
  /** The level as it is to be. Buildings with a new shape have no fixings yet. */
  layout: Layout;
  /** The entries of its buildings, by id. They are replaced as they gain fixings. */
  entries: Map<string, Building>;
  /** The full ids that cables and wires end on. */
  linked: ReadonlySet<string>;
  /** The scale now over the scale then. */
  growth: number;
  /** Fixings that were only found are let go, to be found afresh. */
  findsAgain: boolean;
}

export interface Carried {
  /** The full ids that have changed. */
  relinks: [string, string][];
  /** Where a point that was on the building is now. */
  moved(p: Vec3): Vec3;
}

/** Those that were found and then switched off. They are carried too, or they would be found again. */
const erasedOn = (building: PlacedBuilding): Fixing[] =>
  building.source.off
    ? uneditedFixings(building).filter((each) => building.source.off?.includes(each.local.id) && isFound(each))
    : [];

/**
 * Takes the fixings of a building whose shape has changed or gone to whatever surface is where they were. `heir` is the
 * building that it has become, if there is one.
 */
export function carryFixings(old: PlacedBuilding, heir: PlacedBuilding | undefined, carrying: Carrying): Carried {
  const { layout, entries, linked, growth, findsAgain } = carrying;
  const surfaces = new MeshSurfaces({
    near: (bounds, reach) => layout.meshes?.near(bounds, reach).filter(({ part }) => entries.has(part.owner.id)) ?? [],
  });
  const fixings = old.fixings.filter(({ local }) => {
    const part = findById(old.resolved.parts, local.id.split("/")[0]);
    return part !== undefined && isImported(part.source);
  });

  // An edit to a mesh moves the centre of its base, though its walls stay. A move takes the walls along.
  const stayed = (p: Vec3): Vec3 => scale(p, growth);
  const wentAlong = (p: Vec3): Vec3 => (heir ? toWorld(heir.frame, scale(toLocal(old.frame, p), growth)) : p);
  const missOf = (move: typeof stayed): number =>
    fixings.reduce((sum, each) => sum + (surfaces.nearest(move(mountOf(each)), MISS)?.distance ?? MISS), 0);
  // A piece's number may have passed to another house, so most of its walls must agree that it has moved.
  const mostMissed = isNamedAsPiece(old.source.name ?? "") ? (MISS * fixings.length) / 2 : Infinity;
  const moved = heir && missOf(wentAlong) < Math.min(missOf(stayed) - ON_SURFACE, mostMissed) ? wentAlong : stayed;
  const turned = (way: Vec3): Vec3 =>
    heir && moved === wentAlong ? directionToWorld(heir.frame, directionToLocal(old.frame, way)) : way;

  const relinks: Carried["relinks"] = [];
  function carry(fixing: Fixing, isErased: boolean): void {
    const isByHand = fixing.own || (!isFound(fixing) && !SUGGESTED.test(fixing.local.source.id));
    const isWanted = !isErased && (isByHand || linked.has(fixing.id));
    if (!isWanted && !isErased && (findsAgain || !isFound(fixing))) return;
    const follows = isWanted && (heir !== undefined || !fixing.local.isMounted);
    const hit = surfaces.nearest(
      moved(fixing.local.isMounted ? mountOf(fixing) : fixing.at),
      follows ? FOLLOWS : ON_SURFACE,
    );
    if (!hit?.part || (!isWanted && hit.part.owner.kind === "prop")) return;
    const { owner } = hit.part;
    const standOff = fixing.local.isMounted
      ? turned(subtract(fixing.at, mountOf(fixing)))
      : scale(hit.normal, STAND_OFF);
    const building = entries.get(owner.id) as Building;
    const list = isByHand ? "fixings" : "found";
    const id = freeId(fixing.local.id.split("/")[1], building[list] ?? []);
    const entry = { ...entryAt(hit.part, hit.at, standOff, fixing.kind), id };
    const localId = `${entry.part}/${id}`;
    entries.set(owner.id, {
      ...building,
      [list]: sortedById([...(building[list] ?? []), entry]),
      ...(isErased && { off: [...(building.off ?? []), localId].sort() }),
    });
    if (!isErased && fixing.id !== `${owner.id}/${localId}`) relinks.push([fixing.id, `${owner.id}/${localId}`]);
  }
  for (const fixing of fixings) carry(fixing, false);
  for (const fixing of erasedOn(old)) carry(fixing, true);
  return { relinks, moved };
}
