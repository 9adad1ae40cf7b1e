import type { Building } from "../format/cell.ts";
import type { Float, Sea } from "../format/harbour.ts";
import { cross, normalize, round, subtract, type Vec3 } from "../geometry/vector.ts";
import { fromPose, levelPose, type Pose } from "./pose.ts";
import { seaAt, seaHeight } from "./sea.ts";

type Afloat = Float & { at: Vec3; yaw: number };

/** The front, back, +x and -x tips of the cross, on the water. */
export function crossTips(floater: Afloat, sea: Sea, time: number): Vec3[] {
  const level = levelPose(floater);
  const [z, x] = [floater.length / 2, floater.width / 2];
  const tips: Vec3[] = [
    [0, 0, z],
    [0, 0, -z],
    [x, 0, 0],
    [-x, 0, 0],
  ];
  return tips.map((tip) => fromPose(level, tip)).map(([x, , z]) => [x, seaHeight(sea, x, z, time), z]);
}

/** Severity scales each arm's rise and nothing else, which is why the heading cannot change. */
export function floatPose(floater: Afloat, sea: Sea, time: number): Pose {
  const [front, back, left, right] = crossTips(floater, sea, time);
  const eased = ([x, y, z]: Vec3): Vec3 => [x, y * floater.tiltSeverity, z];
  const forward = normalize(eased(subtract(front, back)));
  const up = normalize(cross(forward, eased(subtract(left, right))));
  const [x, , z] = floater.at;
  return { at: [x, seaHeight(sea, x, z, time) - floater.draft, z], axes: [cross(up, forward), up, forward] };
}

/** Puts floaters at the level of calm water. If none has to move, it returns the list that it was given. */
export function restAfloat(buildings: Building[], seas: readonly Sea[] = []): Building[] {
  const rested = buildings.map((building): Building => {
    const { at, float } = building;
    const sea = float && seaAt(seas, at[0], at[2]);
    const level = sea ? round(sea.at[1] - float.draft) : at[1];
    return level === at[1] ? building : { ...building, at: [at[0], level, at[2]] };
  });
  return rested.every((building, i) => building === buildings[i]) ? buildings : rested;
}
