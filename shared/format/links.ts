import type { Vec3 } from "../geometry/vector.ts";
import type { Cell } from "./cell.ts";
import type { RunPoint } from "./dressing.ts";

/** Points the wires and cable choices that end on a fixing at its new id. Works on a draft. */
export function relinkFixing(cell: Cell, oldId: string, newId: string): void {
  if (oldId === newId) return;
  for (const { points } of [...cell.wires, ...(cell.runs ?? [])]) {
    for (const point of points)
      if ("fixing" in point && !("cell" in point) && point.fixing === oldId) point.fixing = newId;
  }
  for (const choice of cell.cables) {
    if (choice.from === oldId) choice.from = newId;
    if (choice.to === oldId) choice.to = newId;
  }
}

export const buildingOf = (fixingId: string): string => fixingId.slice(0, fixingId.indexOf("/"));

/** Stands for a cable or a run among the ids of buildings, as something that a point can be on. */
export const tieHolderId = (cableId: string): string => `~${cableId}`;

/** The id of the building that a point is on, or the `tieHolderId` of its cable, if that is in the same cell. */
export function holderOf(point: RunPoint): string | undefined {
  if (Array.isArray(point) || "cell" in point) return undefined;
  if ("cable" in point) return tieHolderId(point.cable);
  return "fixing" in point ? buildingOf(point.fixing) : point.building;
}

/** An automatic pole's id is this stem and a number, which has an "r" before it on the right of a street. */
export const poleStemOf = (id: string): string | undefined => /^(@.*)-r?\d+$/s.exec(id)?.[1];

/** The ids of the other cells that a cell's runs end in. */
export const linkedCellIds = ({ id, runs = [] }: Cell): string[] => [
  ...new Set(
    runs.flatMap(({ points }) => points.flatMap((point) => ("cell" in point && point.cell !== id ? point.cell : []))),
  ),
];

/** The lists of a cell whose entries can have a style. */
export const STYLED_LISTS = ["cables", "poleLines", "runs", "zones"] as const;

/** The ids of the styles that a cell names beside its own. */
export function ownStyleIds(cell: Pick<Cell, (typeof STYLED_LISTS)[number]>): string[] {
  return [...new Set(STYLED_LISTS.flatMap((list) => (cell[list] ?? []).flatMap(({ style }) => style ?? [])))];
}

/** The ids of the cables that a cell's runs are tied to. */
export const tiedIds = ({ runs = [] }: Cell): string[] =>
  runs.flatMap(({ points }) => points.flatMap((point) => ("cable" in point ? point.cable : [])));

/** Whether a point is on nothing, and so is given in the world. */
export const isLoose = (point: RunPoint): point is Vec3 => Array.isArray(point);
