import type { Building } from "../format/cell.ts";
import {
  type Dent,
  dentSchema,
  type Float,
  floatSchema,
  HARBOUR_LIMITS,
  type Hit,
  type Sea,
  type Winch,
} from "../format/harbour.ts";
import { clamp, round } from "../geometry/vector.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { bulkOf } from "../layout/plots.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { assign, type Edit, editBuilding, editCell } from "./edit.ts";

export const addSea = (cellId: string, sea: Sea): Edit =>
  editCell(cellId, (cell) => {
    cell.seas ??= [];
    insertSorted(cell.seas, sea);
  });

export const addWinch = (cellId: string, winch: Winch): Edit =>
  editCell(cellId, (cell) => {
    cell.winches ??= [];
    insertSorted(cell.winches, winch);
  });

export const changeSea = (cellId: string, id: string, values: Partial<Sea>): Edit =>
  editCell(cellId, ({ seas = [] }) => assign(findById(seas, id), values));

/** The rope's length is kept between its limits. */
export const changeWinch = (cellId: string, id: string, values: Partial<Winch>): Edit =>
  editCell(cellId, ({ winches = [] }) => {
    const winch = findById(winches, id);
    assign(winch, values);
    if (winch) assign(winch, { length: clamp(winch.length, winch.minLength, winch.maxLength) });
  });

/** A cross as long and wide as the building, with a little of the building under water. */
export function floatFor({ resolved, frame: { scale = [1, 1, 1] } }: PlacedBuilding): Float {
  const [width, height, length] = bulkOf(resolved).size.map((side, axis) => Math.abs(side * scale[axis]));
  const arm = (metres: number): number => clamp(round(metres, 1), 0.1, 1_000);
  return floatSchema.parse({ length: arm(length), width: arm(width), draft: round(Math.min(0.45, height / 4), 2) });
}

export const changeFloat = (cellId: string, id: string, values: Partial<Float>): Edit =>
  editBuilding(cellId, id, ({ float }) => assign(float, values));

export const changeDent = (cellId: string, id: string, values: Partial<Dent>): Edit =>
  editBuilding(cellId, id, ({ dent }) => assign(dent, values));

export const newDent = (): Building["dent"] => dentSchema.parse({});

export const keepHits = (cellId: string, id: string, hits: readonly Hit[]): Edit =>
  editBuilding(cellId, id, ({ dent }) => dent?.hits.push(...hits.slice(0, HARBOUR_LIMITS.hits - dent.hits.length)));
