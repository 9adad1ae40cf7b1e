import type { Cell } from "../format/cell.ts";
import { mapLists, type Things } from "./things.ts";

/** A cell's things, with every link to a fixing pointed at `newIdOf` its full id. */
export const relinked = (cell: Cell, newIdOf: (fixingId: string) => string): Things =>
  mapLists(cell, (things, { relink }, list) =>
    relink && list !== "buildings"
      ? things.map((thing) => relink(thing, (id) => (id.includes("/") ? newIdOf(id) : id)))
      : things,
  );

/** The full ids of the fixings that a cell's cables and wires end on. */
export function linkedFixings(cell: Cell): Set<string> {
  const linked = new Set<string>();
  relinked(cell, (id) => linked.add(id) && id);
  return linked;
}
