import type { Cell, Wire, WirePoint } from "./cell.ts";

/** Points the wires and cable choices that end on a fixing at its new id. Works on a draft. */
export function relinkFixing(cell: Cell, oldId: string, newId: string): void {
  if (oldId === newId) return;
  for (const { points } of cell.wires) {
    for (const point of points) if ("fixing" in point && point.fixing === oldId) point.fixing = newId;
  }
  for (const choice of cell.cables) {
    if (choice.from === oldId) choice.from = newId;
    if (choice.to === oldId) choice.to = newId;
  }
}

export const buildingOf = (fixingId: string): string => fixingId.slice(0, fixingId.indexOf("/"));

/** The id of the building that a wire's point is on, if it is on one. */
export function holderOf(point: WirePoint): string | undefined {
  if (Array.isArray(point)) return undefined;
  return "fixing" in point ? buildingOf(point.fixing) : point.building;
}

/** Whether both of a wire's ends are on these buildings, and none of its points is on another. */
export function isCarriedBy({ points }: Wire, buildings: ReadonlySet<string>): boolean {
  return points
    .map(holderOf)
    .every((holder, index) => (holder === undefined ? index > 0 && index < points.length - 1 : buildings.has(holder)));
}
