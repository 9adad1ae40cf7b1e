import type { Zone } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Vec2 } from "../geometry/vector.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { assign, type Edit, editCell } from "./edit.ts";
import { removeGroup } from "./remove.ts";

export const FEWEST_CORNERS = 3;

const editZone = (cellId: string, zoneId: string, change: (zone: Zone) => void): Edit =>
  editCell(cellId, ({ zones = [] }) => {
    const zone = findById(zones, zoneId);
    if (zone) change(zone);
  });

export const addZone = (cellId: string, zone: Zone): Edit =>
  editCell(cellId, (cell) => {
    cell.zones ??= [];
    if (cell.zones.length < LIMITS.zones) insertSorted(cell.zones, zone);
  });

export const changeZone = (cellId: string, zoneId: string, values: Partial<Omit<Zone, "id">>): Edit =>
  editZone(cellId, zoneId, (zone) => assign(zone, values));

export const moveZonePoint = (cellId: string, zoneId: string, index: number, point: Vec2): Edit =>
  editZone(cellId, zoneId, (zone) =>
    assign(zone, { points: zone.points.map((old, i) => (i === index ? point : old)) }),
  );

export const insertZonePoint = (cellId: string, zoneId: string, index: number, point: Vec2): Edit =>
  editZone(cellId, zoneId, ({ points }) => points.length < LIMITS.zonePoints && points.splice(index, 0, point));

/** Removing a corner of a triangle removes the zone. */
export const removeZonePoint =
  (cellId: string, zoneId: string, index: number): Edit =>
  (project) => {
    const zone = findById(findById(project.cells, cellId)?.zones ?? [], zoneId);
    if (!zone || zone.points.length <= FEWEST_CORNERS) return removeGroup(cellId, { zones: [zoneId] })(project);
    return changeZone(cellId, zoneId, { points: zone.points.toSpliced(index, 1) })(project);
  };
