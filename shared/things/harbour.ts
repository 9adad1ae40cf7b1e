import { HARBOUR_LIMITS, type Sea, type Winch } from "../format/harbour.ts";
import { LIMITS } from "../format/limits.ts";
import { clamp, round, type Vec3 } from "../geometry/vector.ts";
import type { ThingKind } from "./kind.ts";

export const seas: ThingKind<Sea> = {
  noun: "sea",
  most: HARBOUR_LIMITS.seas,
  isOptional: true,
  isArea: true,
  points: ({ at: [x, y, z], size: [width, length] }) =>
    [-0.5, 0.5].flatMap((i) => [-0.5, 0.5].map((k): Vec3 => [x + i * width, y, z + k * length])),
  // Water keeps its level over any ground. Its sides stay along the axes, so it turns by the nearest quarter.
  move(sea, { plan, rise, yaw }) {
    const [x, z] = plan([sea.at[0], sea.at[2]]);
    const level = round(clamp(sea.at[1] + rise, -LIMITS.coordinate, LIMITS.coordinate));
    const isTurnedAcross = Math.round(yaw / 90) % 2 !== 0;
    return { ...sea, at: [x, level, z], size: isTurnedAcross ? [sea.size[1], sea.size[0]] : sea.size };
  },
};

export const winches: ThingKind<Winch> = {
  noun: "winch",
  most: HARBOUR_LIMITS.winches,
  isOptional: true,
  points: ({ building, at }) => (building === undefined ? [at] : []),
  move: (winch, { point }) => (winch.building === undefined ? { ...winch, at: point(winch.at) } : winch),
  isCarried: ({ building }, isTaken) => building !== undefined && isTaken(building),
  letGo(winch, isLeft, locate) {
    const { building, ...free } = winch;
    if (building === undefined || !isLeft(building)) return winch;
    return { ...free, at: locate({ building, at: winch.at }) ?? winch.at };
  },
  reseat: (winch, newPlaceOf) =>
    winch.building === undefined ? winch : { ...winch, at: newPlaceOf(winch.building, winch.at) },
  relink: (winch, newIdOf) => (winch.building === undefined ? winch : { ...winch, building: newIdOf(winch.building) }),
};
