import type { Street, Zone } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import type { Mover, ThingKind } from "./kind.ts";

/** The part of a kind that is the same for everything drawn as points in plan. */
export const drawnInPlan = {
  points: ({ points }: { points: Vec2[] }): Vec3[] => points.map(([x, z]) => [x, 0, z]),
  move: <Thing extends { points: Vec2[] }>(thing: Thing, { plan }: Mover): Thing => ({
    ...thing,
    points: thing.points.map(plan),
  }),
};

export const streets: ThingKind<Street> = { ...drawnInPlan, noun: "street", holderId: ({ id }) => `@${id}` };

export const zones: ThingKind<Zone> = {
  ...drawnInPlan,
  noun: "zone",
  most: LIMITS.zones,
  isOptional: true,
  isArea: true,
};
