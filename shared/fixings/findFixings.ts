import type { FoundFixing } from "../format/levelSource.ts";
import type { FixingKind } from "../format/recipe.ts";
import { directionToWorld, type Placement, toWorld } from "../geometry/frame.ts";
import { addScaled, dot, scale, type Vec3 } from "../geometry/vector.ts";
import { nearAnyOf } from "../layout/changes.ts";
import type { Layout } from "../layout/layout.ts";
import { type Box, mountOf, type PlacedBuilding, uneditedFixings } from "../layout/placeBuilding.ts";
import { STAND_OFF } from "../stringing/suggestFixings.ts";
import { freeId } from "../util/freeId.ts";
import { compareText } from "../util/ids.ts";
import type { Steps } from "../util/steps.ts";
import { entryAt } from "./entries.ts";
import { judgeSpot, NEAR, type Refusal } from "./judgeSpot.ts";
import { eavesOver, RISER } from "./onEaves.ts";
import { fixingsOnTop } from "./onTop.ts";
import { Served } from "./served.ts";
import { eachSpot, type Strips, UPRIGHT, type WallSpot, wallStripsOf } from "./wallSpots.ts";

export interface Search {
  /** 1 is a fixing every 1.2 m of a wall's top. */
  density: number;
  /** Metres of free air beneath a fixing. */
  leastDrop?: number;
  /** Only the places that it accepts are tried. */
  within?(mount: Vec3): boolean;
  /** The designer has chosen the place, so a fixing higher up the wall does not stand in for one here. */
  isByHand?: boolean;
}

const LEAST_DROP = 3.2;
/** Metres over the floor: high enough for a drop to cross a street. */
const SERVICE_HEIGHT = 5.8;
/** Metres that a wall's top must be above that, for both to be worth having. */
const ABOVE_SERVICE = 1.2;
/** A column of places is given up after this many have been too cramped or too narrow. */
const MOST_TRIES = 10;
/** Brackets stand off in one of this many directions, so that those of one wall make one face. */
const DIRECTIONS = 16;

/** The squares of half a metre in plan, by the quarter that a wall looks to. */
const columnOf = ({ x, z, outX, outZ }: WallSpot): number =>
  (Math.round(x * 2) * 2 ** 15 + Math.round(z * 2)) * 4 +
  (Math.abs(outX) > Math.abs(outZ) + 1e-3 ? Number(outX > 0) : 2 + Number(outZ > 0));

function steppedDirection(x: number, z: number): Vec3 {
  const angle = (Math.round((Math.atan2(z, x) * DIRECTIONS) / (2 * Math.PI)) * 2 * Math.PI) / DIRECTIONS;
  return [Math.cos(angle), 0, Math.sin(angle)];
}

function onWalls(
  building: PlacedBuilding,
  strips: Strips,
  layout: Layout,
  served: Served,
  { leastDrop = LEAST_DROP, within }: Search,
): FoundFixing[] {
  const frame: Placement = { ...building.frame, scale: building.frame.scale?.map(Math.sign) as Vec3 | undefined };
  const obstacles = layout.obstacles.around(building, NEAR);
  const around = { all: layout.obstacles, near: obstacles };
  const found: FoundFixing[] = [];
  function take(part: Box, kind: FixingKind, at: Vec3, facing: Vec3): void {
    served.add({ kind, at, facing });
    found.push(entryAt(part, at, scale(facing, STAND_OFF), kind));
  }

  function addService(under: Vec3, out: Vec3, facing: Vec3, drop: number): void {
    const at: Vec3 = [under[0], under[1] - drop + SERVICE_HEIGHT, under[2]];
    if (drop < SERVICE_HEIGHT + ABOVE_SERVICE || served.has({ kind: "service", at, facing })) return;
    const hit = obstacles.cast(addScaled(at, out, 1), addScaled(at, out, -1));
    if (hit?.part?.owner !== building || hit.isBare || Math.abs(hit.normal[1]) > UPRIGHT) return;
    if (dot(hit.normal, out) < 0.9 || within?.(hit.at) === false) return;
    if (typeof judgeSpot(around, hit.at, out, leastDrop) === "number") take(hit.part, "service", hit.at, facing);
  }

  function trySide(spot: WallSpot, at: Vec3, side: number): Refusal | undefined {
    const out = directionToWorld(frame, [spot.outX * side, 0, spot.outZ * side]);
    if (served.has({ kind: "wallTop", at, facing: out })) return undefined;
    const verdict = judgeSpot(around, at, out, leastDrop);
    if (typeof verdict !== "number") return verdict;
    const facing = directionToWorld(frame, steppedDirection(spot.outX * side, spot.outZ * side));
    take(building.meshes[spot.mesh].part, "wallTop", at, facing);
    addService(at, out, facing, verdict);
    return undefined;
  }

  function addOnEaves(spot: WallSpot, at: Vec3): void {
    const facing = directionToWorld(frame, steppedDirection(spot.outX, spot.outZ));
    if (served.has({ kind: "service", at, facing })) return;
    const edge = eavesOver(obstacles, at, directionToWorld(frame, [spot.outX, 0, spot.outZ]));
    if (edge?.part?.owner !== building) return;
    served.add({ kind: "service", at: edge.at, facing });
    found.push(entryAt(edge.part, edge.at, addScaled([0, RISER.up, 0], facing, RISER.out), "service"));
  }

  const tooLow: [WallSpot, Vec3][] = [];
  const tries = new Map<number, number>();
  eachSpot(strips, (spot) => {
    const column = columnOf(spot);
    const tried = tries.get(column) ?? 0;
    if (tried >= MOST_TRIES) return false;
    const at = toWorld(frame, [spot.x, spot.y, spot.z]);
    if (within?.(at) === false) return true;
    let refusal = trySide(spot, at, 1);
    if (refusal === "low") tooLow.push([spot, at]);
    // A wall that looks indoors may have been modelled inside out.
    if (refusal === "covered" || refusal === "noFloor" || refusal === "inRoom") {
      refusal = trySide(spot, at, -1) === "narrow" ? "narrow" : refusal;
    }
    const mayBeLower = refusal === "cramped" || refusal === "narrow";
    tries.set(column, mayBeLower ? tried + 1 : MOST_TRIES);
    return mayBeLower;
  });
  if (found.length === 0 && !everyFixingOf(building).some(({ kind }) => kind === "wallTop"))
    for (const [spot, at] of tooLow) addOnEaves(spot, at);
  return found;
}

/** With those that are switched off, so that a fixing which was erased is not found again. */
const everyFixingOf = (building: PlacedBuilding): PlacedBuilding["fixings"] =>
  building.source.off ? [...building.fixings, ...uneditedFixings(building)] : building.fixings;

const topOf = ({ meshes }: PlacedBuilding): number =>
  meshes.reduce((most, { maxY }) => Math.max(most, maxY), -Infinity);

/**
 * New fixings for the outer walls and poles of some buildings, wherever the layout has none yet, by building. They are
 * judged among everything in the layout, so it does not matter how a level is divided into buildings.
 */
export function* findFixings(
  layout: Layout,
  buildings: readonly PlacedBuilding[],
  search: Search,
): Steps<Map<string, FoundFixing[]>> {
  const served = new Served(search.density);
  const isNear = nearAnyOf(buildings, served.reach);
  for (const fixing of layout.buildings.filter(isNear).flatMap(everyFixingOf)) {
    const at = mountOf(fixing);
    if (!search.isByHand || search.within?.(at) !== false) served.add({ kind: fixing.kind, facing: fixing.facing, at });
  }
  // A wall's top is on its highest piece, so that goes first.
  const level = (building: PlacedBuilding): number => Math.round(topOf(building) * 4);
  const inOrder = buildings
    .filter(({ meshes, kind }) => meshes.length > 0 && kind !== "prop")
    .sort((p, q) => level(q) - level(p) || compareText(p.source.recipe, q.source.recipe) || compareText(p.id, q.id));
  let last: { building: PlacedBuilding; strips: Strips } | undefined;
  function stripsOf(building: PlacedBuilding): Strips {
    const sizeOf = ({ frame }: PlacedBuilding): string => String(frame.scale?.map(Math.abs) ?? [1, 1, 1]);
    if (last?.building.resolved !== building.resolved || sizeOf(last.building) !== sizeOf(building)) {
      last = { building, strips: wallStripsOf(building) };
    }
    return last.strips;
  }
  function onPole(pole: PlacedBuilding): FoundFixing[] {
    const isWanted = search.within?.([pole.frame.at[0], topOf(pole), pole.frame.at[2]]) ?? true;
    return isWanted && everyFixingOf(pole).length === 0 ? fixingsOnTop(pole, "insulator") : [];
  }

  const found = new Map<string, FoundFixing[]>();
  for (const [index, building] of inOrder.entries()) {
    yield index / inOrder.length;
    const present = everyFixingOf(building).map(({ local }) => ({ id: local.id.split("/")[1] }));
    const entries =
      building.kind === "pole" ? onPole(building) : onWalls(building, stripsOf(building), layout, served, search);
    const ids = new Set(present.map(({ id }) => id));
    for (const entry of entries) {
      if (ids.has(entry.id)) entry.id = freeId(entry.id, [...present, ...entries]);
      ids.add(entry.id);
    }
    if (entries.length > 0) found.set(building.id, entries);
  }
  return found;
}
