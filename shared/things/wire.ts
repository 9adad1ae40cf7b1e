import type { Wire, WirePoint } from "../format/cell.ts";
import { holderOf } from "../format/links.ts";
import type { BuildingTest, ThingKind } from "./kind.ts";

function isOn(point: WirePoint, isWanted: BuildingTest): boolean {
  const holder = holderOf(point);
  return holder !== undefined && isWanted(holder);
}

const withPoints = (wire: Wire, change: (point: WirePoint) => WirePoint): Wire => ({
  ...wire,
  points: wire.points.map(change),
});

export const wires: ThingKind<Wire> = {
  noun: "wire",
  points: ({ points }) => points.filter((point) => Array.isArray(point)),
  move: (wire, mover) => withPoints(wire, (point) => (Array.isArray(point) ? mover.point(point) : point)),
  // Both ends must be on the buildings, and no point on another.
  isCarried: ({ points }, isTaken) =>
    points.every((point, index) =>
      Array.isArray(point) ? index > 0 && index < points.length - 1 : isOn(point, isTaken),
    ),
  letGo: (wire, isLeft, locate) =>
    wire.points.some((point) => isOn(point, isLeft))
      ? withPoints(wire, (point) => (isOn(point, isLeft) && locate(point)) || point)
      : wire,
  reseat: (wire, newPlaceOf) =>
    withPoints(wire, (point) => ("building" in point ? { ...point, at: newPlaceOf(point.building, point.at) } : point)),
  relink: (wire, newIdOf) =>
    withPoints(wire, (point) => {
      if (Array.isArray(point)) return point;
      return "fixing" in point ? { fixing: newIdOf(point.fixing) } : { ...point, building: newIdOf(point.building) };
    }),
};
