import type { Building } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import { round } from "../geometry/vector.ts";
import type { ThingKind } from "./kind.ts";

/** Above -180 and up to 180. */
export const wrapYaw = (yaw: number): number => round(yaw - 360 * Math.ceil((yaw - 180) / 360));

export const setFree = ({ on, ...free }: Building): Building => free;

export const buildings: ThingKind<Building> = {
  noun: "building",
  most: LIMITS.buildingsPerCell,
  points: ({ at }) => [at],
  move: (building, { point, yaw }) => ({
    ...building,
    at: point(building.at),
    yaw: yaw === 0 ? building.yaw : wrapYaw(building.yaw + yaw),
  }),
  holderId: ({ id }) => id,
  isCarried: ({ on }, isTaken) => on !== undefined && isTaken(on),
  letGo: (building, isLeft) => (building.on !== undefined && isLeft(building.on) ? setFree(building) : building),
  relink: (building, newIdOf) => (building.on === undefined ? building : { ...building, on: newIdOf(building.on) }),
};
