import { boundsOfPoint } from "../geometry/planIndex.ts";
import { addScaled, length2, lerp, mix, planDistance, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "./layout.ts";
import type { StreetLeg } from "./streets.ts";
import { EYE_HEIGHT, hasRoomToStand } from "./walking.ts";

export interface Pose {
  eye: Vec3;
  target: Vec3;
}

/** Metres from a street's edge within which its houses stand. */
const FRONTAGE = 5;
const LOOK_AHEAD = 20;
/** The gaze is raised to take in the cables. */
const LOOK_UP = 3.4;
const MOST_SPOTS = 500;
const STAND_BACK = 10;

const lengthOf = ({ a, b }: StreetLeg): number => length2(b[0] - a[0], b[1] - a[1]);

export function longestLeg({ streets }: Layout): StreetLeg | undefined {
  return streets.items.toSorted((p, q) => lengthOf(q) - lengthOf(p))[0];
}

function standAt({ ground }: Layout, [x, , z]: Vec3, dx: number, dz: number): Pose {
  const y = ground(x, z) + EYE_HEIGHT;
  return { eye: [x, y, z], target: [x + dx * LOOK_AHEAD, y + LOOK_UP, z + dz * LOOK_AHEAD] };
}

/** Metres in front of a wall. */
const OFF_WALL = 3;

/** A level has streets of its own, which run along the walls that have fixings. The view with most of them is taken. */
function amongWalls(layout: Layout): Pose | undefined {
  const fixings = layout.fixings.filter(({ facing }) => facing[0] !== 0 || facing[2] !== 0);
  const stride = Math.ceil(fixings.length / 40);
  const views = fixings.flatMap(({ at, facing }, index) => {
    const floor = index % stride === 0 ? layout.obstacles.beneath(addScaled(at, facing, OFF_WALL))?.at : undefined;
    if (!floor || Math.abs(floor[1] - layout.ground(floor[0], floor[2])) > 0.3 || !hasRoomToStand(layout, floor))
      return [];
    return [1, -1].flatMap((side) => {
      const pose = standAt(layout, floor, facing[2] * side, -facing[0] * side);
      const ahead = fixings.filter((each) => planDistance(each.at, mix(pose.eye, pose.target, 0.6)) < LOOK_AHEAD / 2);
      return layout.obstacles.cast(pose.eye, mix(pose.eye, pose.target, 0.6)) ? [] : [{ pose, worth: ahead.length }];
    });
  });
  return views.sort((p, q) => q.worth - p.worth)[0]?.pose;
}

function inFrontOfEverything(layout: Layout): Pose {
  const inLevel = layout.ground.level && amongWalls(layout);
  if (inLevel) return inLevel;
  const { items } = layout.boxes;
  const front = items.toSorted((p, q) => q.maxZ - p.maxZ)[0];
  const [x, , z] = front ? [(front.minX + front.maxX) / 2, 0, front.maxZ] : layout.origin;
  return standAt(layout, [x, 0, z + STAND_BACK], 0, -1);
}

/** On the longest stretch of street, where its houses begin, looking along it. */
export function streetStart(layout: Layout): Pose {
  const leg = longestLeg(layout);
  const length = leg ? lengthOf(leg) : 0;
  if (!leg || length === 0) return inFrontOfEverything(layout);
  const { a, b, street } = leg;
  const count = Math.min(MOST_SPOTS, Math.ceil(length));
  const spots = Array.from({ length: count }, (_, i): Vec3 => {
    const [x, z] = [lerp(a[0], b[0], i / count), lerp(a[1], b[1], i / count)];
    return [x, layout.ground(x, z), z];
  }).filter((feet) => hasRoomToStand(layout, feet));
  const hasHouses = (feet: Vec3): boolean =>
    layout.boxes.near(boundsOfPoint(feet), street.width / 2 + FRONTAGE).some(({ owner }) => owner.kind === "building");
  const spot = spots.find(hasHouses) ?? spots[0];
  return spot ? standAt(layout, spot, (b[0] - a[0]) / length, (b[1] - a[1]) / length) : inFrontOfEverything(layout);
}
