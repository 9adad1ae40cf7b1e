import type { Ray } from "../geometry/solid.ts";
import { addScaled } from "../geometry/vector.ts";
import { BoxSurfaces } from "../obstacles/boxSurfaces.ts";
import { floorBeneath } from "../obstacles/floors.ts";
import { MeshSurfaces, type PlacedMesh } from "../obstacles/meshSurfaces.ts";
import { type Findable, Obstacles, type Surfaces } from "../obstacles/obstacles.ts";
import { FLAT_GROUND, FURTHEST_GROUND, type Ground } from "./ground.ts";
import { groundSurfaces } from "./groundSurfaces.ts";
import type { Box } from "./placeBuilding.ts";

type MeshIndex = Findable<PlacedMesh<Box>>;

/** A ray is followed through this many walls and roofs in search of the floor. */
const MOST_PASSED = 16;
/** Metres. */
const ON_FLOOR = 0.05;

function levelGround(under: Ground, floor: Obstacles<Box>): Ground {
  function distanceAlong({ origin, direction }: Ray): number | undefined {
    const end = addScaled(origin, direction, FURTHEST_GROUND);
    let walked = 0;
    for (let passed = 0; passed < MOST_PASSED; passed++) {
      const hit = floor.cast(addScaled(origin, direction, walked), end);
      if (!hit) break;
      walked += hit.distance;
      const [x, y, z] = hit.at;
      const found = floorBeneath(floor, [x, y + ON_FLOOR, z]);
      if (found && y - found.y < ON_FLOOR) return walked;
    }
    return undefined;
  }
  const heightAt = (x: number, z: number): number =>
    floorBeneath(floor, [x, Number.POSITIVE_INFINITY, z])?.y ?? under(x, z);
  return Object.assign(heightAt, { level: { under, distanceAlong } });
}

/**
 * What a cell stands on: its flat ground or terrain, or the highest floor of a `level`. Beneath a level there is no
 * flat ground, so a hole in it is a hole.
 */
export function standingOn(
  given: Ground,
  level: MeshIndex | undefined,
): { ground: Ground; obstaclesOf(boxes: Findable<Box>, meshes: MeshIndex | undefined): Obstacles<Box> } {
  const land: Surfaces<Box>[] = level && given === FLAT_GROUND ? [] : [groundSurfaces(given)];
  return {
    ground: level ? levelGround(given, new Obstacles([...land, new MeshSurfaces(level)])) : given,
    obstaclesOf(boxes, meshes) {
      const exact = {
        near: (...where) => boxes.near(...where).filter(({ coarse }) => !coarse),
      } satisfies Findable<Box>;
      return new Obstacles([new BoxSurfaces<Box>(exact), ...land, ...(meshes ? [new MeshSurfaces(meshes)] : [])]);
    },
  };
}
