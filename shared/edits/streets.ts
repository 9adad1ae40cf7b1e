import type { Street } from "../format/cell.ts";
import type { Vec2 } from "../geometry/vector.ts";
import { findById, insertSorted, removeById } from "../util/ids.ts";
import { assign, type Edit, editCell } from "./edit.ts";

const editStreet = (cellId: string, streetId: string, change: (street: Street, streets: Street[]) => void): Edit =>
  editCell(cellId, ({ streets }) => {
    const street = findById(streets, streetId);
    if (street) change(street, streets);
  });

export const addStreet = (cellId: string, street: Street): Edit =>
  editCell(cellId, ({ streets }) => insertSorted(streets, street));

export const changeStreet = (cellId: string, streetId: string, values: Partial<Omit<Street, "id">>): Edit =>
  editStreet(cellId, streetId, (street) => assign(street, values));

export const moveStreetPoint = (cellId: string, streetId: string, index: number, point: Vec2): Edit =>
  editStreet(cellId, streetId, (street) =>
    assign(street, { points: street.points.map((old, i) => (i === index ? point : old)) }),
  );

export const insertStreetPoint = (cellId: string, streetId: string, index: number, point: Vec2): Edit =>
  editStreet(cellId, streetId, ({ points }) => points.splice(index, 0, point));

/** Removing one of a street's last two points removes the street. */
export const removeStreetPoint = (cellId: string, streetId: string, index: number): Edit =>
  editStreet(cellId, streetId, ({ points }, streets) =>
    points.length > 2 ? points.splice(index, 1) : removeById(streets, streetId),
  );

export const addStreets = (cellId: string, added: readonly Street[]): Edit =>
  editCell(cellId, ({ streets }) => {
    for (const street of added) if (!findById(streets, street.id)) insertSorted(streets, street);
  });
