import type { Cell, WirePoint } from "./cell.ts";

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

/** An automatic pole's id is this stem and a number. */
export const poleStemOf = (id: string): string | undefined => /^(@.*)-\d+$/s.exec(id)?.[1];
