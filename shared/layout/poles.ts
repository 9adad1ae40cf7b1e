import type { Building, Street } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Recipe } from "../format/recipe.ts";
import { yawAlong } from "../geometry/frame.ts";
import { boundsOfPoint, type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { solidsOverlap } from "../geometry/solid.ts";
import { length2, planDistance, round, type Vec2, type Vec3 } from "../geometry/vector.ts";
import { MeshSurfaces, type PlacedMesh } from "../obstacles/meshSurfaces.ts";
import { sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { memoizeLast } from "../util/memoizeLast.ts";
import { times } from "../util/times.ts";
import type { BuildingIndex } from "./buildingIndex.ts";
import type { Ground } from "./ground.ts";
import { type Box, isLamp, type PlacedBuilding } from "./placeBuilding.ts";
import type { PoleYard } from "./poleChoices.ts";
import { standPole } from "./poleChoices.ts";
import { SAME_POLE } from "./poleLines.ts";
import { indexStreets, legsNear } from "./streets.ts";

const KERB_GAP = 0.5;
const WALL_GAP = 0.2;
const CROSSING_GAP = 0.4;
/** Pole stations of two streets that are closer than this count as one station. */
const SAME_PLACE = 2;
/** Capped so that a placed pole's influence stays well inside the 80 m that the pick promises. */
const MOST_PLACED_POLE_REACH = 8;

interface Station extends PlanBounds {
  street: Street;
  entry: Building;
  /** The point of the centre line that it is beside. */
  middle: Vec2;
}

export function streetLength({ points }: Pick<Street, "points">): number {
  return points.reduce((sum, p, i) => (i ? sum + length2(p[0] - points[i - 1][0], p[1] - points[i - 1][1]) : 0), 0);
}

/** A street's pole stations: the first is half a spacing from its start, and all are on one side, facing it. */
function stationsAlong(street: Street, side: Side, every: number, recipe: Recipe, ground: Ground): Station[] {
  const stations: Station[] = [];
  const aside = (street.width / 2 + KERB_GAP) * (side === "left" ? 1 : -1);
  let walked = 0;
  for (let leg = 1; leg < street.points.length; leg++) {
    const [a, b] = [street.points[leg - 1], street.points[leg]];
    const length = length2(b[0] - a[0], b[1] - a[1]);
    if (length === 0) continue;
    const [dx, dz] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
    const nextAlong = (): number => (stations.length + 0.5) * every - walked;
    for (let along = nextAlong(); along <= length + 1e-6; along = nextAlong()) {
      const [x, z] = [a[0] + dx * along + dz * aside, a[1] + dz * along - dx * aside];
      const at: Vec3 = [x, ground(x, z), z];
      const id = `@${street.id}-${side === "left" ? "" : "r"}${stations.length}`;
      const entry = {
        id,
        recipe: recipe.id,
        at,
        yaw: round(side === "left" ? yawAlong(dx, dz) : yawAlong(-dx, -dz), 6),
      };
      stations.push({ ...boundsOfPoint(at), street, entry, middle: [a[0] + dx * along, a[1] + dz * along] });
    }
    walked += length;
  }
  return stations;
}

type Side = "left" | "right";

/** Metres between poles where a street asks for a side, and its style has none. */
export const USUAL_POLE_SPACING = 20;

/** The sides of a street that have poles, and their spacing. `styleEvery` is the style's. */
export function poleRowsOf({ poles }: Street, styleEvery: number): { sides: Side[]; every: number } {
  const every = poles?.every ?? (styleEvery || (poles?.side ? USUAL_POLE_SPACING : 0));
  const side = every > 0 ? (poles?.side ?? "left") : "none";
  return { sides: side === "none" ? [] : side === "both" ? ["left", "right"] : [side], every };
}

export const countStations = (streets: readonly Street[], styleEvery: number): number =>
  streets.reduce((sum, street) => {
    const { sides, every } = poleRowsOf(street, styleEvery);
    return sides.length > 0 ? sum + sides.length * Math.round(streetLength(street) / every) : sum;
  }, 0);

/** The pole stations that no street blocks. They are cached, since most edits leave the streets alone. */
const openStationsOf = memoize((streets: readonly Street[]) =>
  memoizeLast((every: number, recipe: Recipe, ground: Ground): Station[] => {
    const count = countStations(streets, every);
    if (count === 0 || count > LIMITS.polesPerCell) return [];
    const stations = new PlanIndex(
      sortedById(streets).flatMap((street) => {
        const rows = poleRowsOf(street, every);
        return rows.sides.flatMap((side) => stationsAlong(street, side, rows.every, recipe, ground));
      }),
    );
    return stations.items.filter((station) => {
      const { at } = station.entry;
      const takenByOtherStreet = (other: Station): boolean =>
        other.street.id < station.street.id && planDistance(other.entry.at, at) < SAME_PLACE;
      return (
        legsNear(indexStreets(streets), at, CROSSING_GAP).length === 0 &&
        !stations.near(station, SAME_PLACE).some(takenByOtherStreet)
      );
    });
  }),
);

interface Surroundings extends PoleYard {
  streets: readonly Street[];
  placed: readonly PlacedBuilding[];
  /** The boxes of `placed`. Any of automatic poles are ignored. */
  boxes: BuildingIndex<Box>;
  meshes?: BuildingIndex<PlacedMesh<Box>>;
}

/** Metres from a pole's axis, and from the ground, beyond which a level's triangles are not in its way. */
const POLE_ROOM = 0.35;
const KERB_HEIGHT = 0.8;
/** Metres. A pole that is further above or below its street is on a roof, or at the foot of a cliff. */
const MOST_OFF_STREET = 3;

/** Whether triangles leave a pole room, and, where they are the floor, something to stand on. */
function fitsAmongMeshes({ meshes, ground }: Surroundings, pole: PlacedBuilding, { middle }: Station): boolean {
  if (!meshes) return true;
  const among = (isWanted: (mesh: PlacedMesh<Box>) => boolean): MeshSurfaces<Box> =>
    new MeshSurfaces({ near: (bounds, reach) => meshes.near(bounds, reach).filter(isWanted) });
  const others = among(({ part }) => !part.owner.automatic);
  const solids = among(({ part, use }) => !part.owner.automatic && use === "solid");
  const [x, y, z] = pole.frame.at;
  const isOnFloor = (): boolean =>
    Math.abs(y - ground(...middle)) <= MOST_OFF_STREET && others.nearest([x, y, z], POLE_ROOM) !== undefined;
  const height = Math.max(0, ...pole.boxes.map(({ at, size }) => at[1] + size[1] - y - KERB_HEIGHT));
  const spots = times(Math.ceil(height / POLE_ROOM), (i): Vec3 => [x, y + KERB_HEIGHT + i * POLE_ROOM, z]);
  return (!ground.level || isOnFloor()) && !spots.some((spot) => solids.nearest(spot, POLE_ROOM));
}

/** The pole at a station, if it has room there. One that the designer has changed stays where it was put. */
function poleAt(station: Station, around: Surroundings, recipe: Recipe): PlacedBuilding | undefined {
  const pole = standPole(station.entry, recipe, around);
  if (!pole || pole.source.station) return pole;
  const isBlocked = (own: Box): boolean =>
    around.boxes.near(own, 1).some((box) => !box.owner.automatic && !box.coarse && solidsOverlap(own, box, WALL_GAP));
  return pole.boxes.some(isBlocked) || !fitsAmongMeshes(around, pole, station) ? undefined : pole;
}

/** The street's pole whose station is at a place, for a line that branches from it. */
export function streetPoleAt(
  at: Vec3,
  around: Surroundings,
  every: number,
  recipe: Recipe,
): PlacedBuilding | undefined {
  const stations = openStationsOf(around.streets)(every, recipe, around.ground);
  const station = stations.find(({ entry }) => planDistance(entry.at, at) < SAME_POLE);
  const isPlaced = station && around.placed.some(({ id }) => id === station.entry.id);
  return station && !isPlaced ? poleAt(station, around, recipe) : undefined;
}

/** The poles at every free station. A station is skipped, never shifted, so one edit cannot move a whole row. */
export function automaticPoles(around: Surroundings, every: number, recipe: Recipe): PlacedBuilding[] {
  const stations = openStationsOf(around.streets)(every, recipe, around.ground);
  if (stations.length === 0) return [];
  const placedPoles = new PlanIndex(
    around.placed
      .filter((each) => each.kind === "pole" && !isLamp(each) && (!each.automatic || each.source.line !== undefined))
      .map(({ frame }) => ({ ...boundsOfPoint(frame.at), at: frame.at })),
  );
  const usedIds = new Set(around.placed.filter(({ id }) => id.startsWith("@")).map(({ id }) => id));

  return stations.flatMap((station) => {
    const { id, at } = station.entry;
    const reach = Math.min(poleRowsOf(station.street, every).every / 2, MOST_PLACED_POLE_REACH);
    const isTaken =
      usedIds.has(id) || placedPoles.near(station, reach + 1).some((pole) => planDistance(pole.at, at) < reach + 1e-6);
    return (!isTaken && poleAt(station, around, recipe)) || [];
  });
}
