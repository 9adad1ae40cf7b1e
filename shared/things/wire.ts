import type { Wire } from "../format/cell.ts";
import type { Run, RunPoint } from "../format/dressing.ts";
import { holderOf, isLoose, tieHolderId } from "../format/links.ts";
import type { BuildingTest, ThingKind } from "./kind.ts";

function isOn(point: RunPoint, isWanted: BuildingTest): boolean {
  const holder = holderOf(point);
  return holder !== undefined && isWanted(holder);
}

function relinked(point: RunPoint, newIdOf: (id: string) => string): RunPoint {
  if (Array.isArray(point) || "cell" in point) return point;
  if ("cable" in point) return { ...point, cable: newIdOf(tieHolderId(point.cable)).slice(tieHolderId("").length) };
  return "fixing" in point ? { fixing: newIdOf(point.fixing) } : { ...point, building: newIdOf(point.building) };
}

/** The part of a kind that is the same for wires and runs. */
export function throughPoints<Thing extends Wire | Run>(): Omit<ThingKind<Thing>, "noun"> {
  const withPoints = (thing: Thing, change: (point: RunPoint) => RunPoint): Thing => ({
    ...thing,
    points: thing.points.map(change),
  });
  return {
    points: ({ points }) => (points as RunPoint[]).filter(isLoose),
    move: (thing, mover) => withPoints(thing, (point) => (Array.isArray(point) ? mover.point(point) : point)),
    // Both ends must be on the buildings, and no point on another.
    isCarried: ({ points }, isTaken) =>
      points.every((point, index) =>
        Array.isArray(point) ? index > 0 && index < points.length - 1 : isOn(point, isTaken),
      ),
    letGo: (thing, isLeft, locate) =>
      thing.points.some((point) => isOn(point, isLeft))
        ? withPoints(thing, (point) => (isOn(point, isLeft) && locate(point)) || point)
        : thing,
    reseat: (thing, newPlaceOf) =>
      withPoints(thing, (point) =>
        "building" in point ? { ...point, at: newPlaceOf(point.building, point.at) } : point,
      ),
    relink: (thing, newIdOf) => withPoints(thing, (point) => relinked(point, newIdOf)),
  };
}

export const wires: ThingKind<Wire> = { ...throughPoints<Wire>(), noun: "wire" };
