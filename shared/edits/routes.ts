// Edits of what goes from point to point in stretches: runs and wires.

import type { Cell } from "../format/cell.ts";
import type { Run, RunPoint, StretchKind } from "../format/dressing.ts";
import { stretchKindAt } from "../format/dressing.ts";
import { LIMITS } from "../format/limits.ts";
import { clamp, round } from "../geometry/vector.ts";
import type { Cable } from "../stringing/cable.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { times } from "../util/times.ts";
import type { Edit } from "./edit.ts";
import { assign, editCell, undrafted } from "./edit.ts";
import { removeGroup } from "./remove.ts";

export type RouteList = "runs" | "wires";
type Route = Pick<Run, "id" | "points" | "stretches" | "sags">;

const editRoute = (cellId: string, list: RouteList, id: string, change: (route: Route) => void): Edit =>
  editCell(cellId, (cell) => {
    const routes: Route[] = cell[list] ?? [];
    const route = routes[undrafted(routes).findIndex((each) => each.id === id)];
    if (route) change(route);
  });

/** Changes the list of each stretch's kind and that of its sag alike. A list that says nothing is left out. */
function changeStretches(route: Route, change: <Value>(values: Value[], key: "stretches" | "sags") => Value[]): void {
  const gaps = route.points.length - 1;
  const stretches = change(
    times(gaps, (i) => stretchKindAt(route, i)),
    "stretches",
  );
  const sags = change(
    times(gaps, (i) => route.sags?.[i] ?? null),
    "sags",
  );
  assign(route, {
    stretches: stretches.some((kind) => kind !== "hang") ? stretches : undefined,
    sags: sags.some((sag) => sag !== null) ? sags : undefined,
  });
}

const setAt = (
  cellId: string,
  list: RouteList,
  id: string,
  index: number,
  wanted: "stretches" | "sags",
  value: unknown,
): Edit =>
  editRoute(cellId, list, id, (route) =>
    changeStretches(route, (values, key) =>
      values.map((old, i) => (key === wanted && i === index ? (value as typeof old) : old)),
    ),
  );

export const setStretchKind = (cellId: string, list: RouteList, id: string, index: number, kind: StretchKind): Edit =>
  setAt(cellId, list, id, index, "stretches", kind);

/** With null, the stretch hangs by the state again. */
export const setStretchSag = (cellId: string, runId: string, index: number, sag: number | null): Edit =>
  setAt(cellId, "runs", runId, index, "sags", sag);

export const moveRoutePoint = (cellId: string, list: RouteList, id: string, index: number, point: RunPoint): Edit =>
  editRoute(cellId, list, id, (route) =>
    assign(route, { points: undrafted(route.points).map((old, i) => (i === index ? point : old)) }),
  );

/** Both halves of the stretch that it splits are as that was. */
export const insertRoutePoint = (cellId: string, list: RouteList, id: string, index: number, point: RunPoint): Edit =>
  editRoute(cellId, list, id, (route) => {
    if (route.points.length >= LIMITS.wirePoints) return;
    const split = clamp(index - 1, 0, route.points.length - 2);
    changeStretches(route, (values) => values.toSpliced(split, 0, values[split]));
    route.points.splice(index, 0, point);
  });

/** It needs two points, so removing one of its last two removes it. */
export const removeRoutePoint =
  (cellId: string, list: RouteList, id: string, index: number): Edit =>
  (project) => {
    const routes: Route[] = findById(project.cells, cellId)?.[list] ?? [];
    if ((findById(routes, id)?.points.length ?? 0) <= 2) return removeGroup(cellId, { [list]: [id] })(project);
    return editRoute(cellId, list, id, (route) => {
      changeStretches(route, (values) => values.toSpliced(Math.min(index, values.length - 1), 1));
      route.points.splice(index, 1);
    })(project);
  };

/** A point that ties on to a cable, and the edit that pins the cable so that the tie outlives a new seed. */
export function tieTo(cell: Cell, host: Cable, along: number): { point: RunPoint; pin?: Edit } {
  const choice = host.choice ?? { id: `cable-${host.id}`, from: host.from.id, to: host.to.id };
  const point = { cable: choice.id, along: round(choice.from === host.from.id ? along : 1 - along, 3) };
  if (host.choice && !host.choice.frozen) return { point };
  const pin = editCell(cell.id, ({ cables }) => {
    if (!findById(cables, choice.id)) insertSorted(cables, choice);
    else assign(findById(cables, choice.id), { frozen: undefined });
  });
  return { point, pin };
}
