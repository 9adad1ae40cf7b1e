import { z } from "zod";
import { type Cell, cellSchema, type WirePoint } from "../format/cell.ts";
import { listWithIds } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
import { buildingOf, holderOf } from "../format/links.ts";
import { readFile } from "../format/readFile.ts";
import { type Recipe, recipeSchema } from "../format/recipe.ts";
import { FIRST_VERSION } from "../format/versions.ts";
import { withItsVersion } from "../format/versionUses.ts";
import { FLAT_GROUND, type Ground } from "../layout/ground.ts";
import { findById, insertSorted, newId, sortedById } from "../util/ids.ts";
import { addBuildings, removeBuildings, whereHeld } from "./buildings.ts";
import { assign, type Edit, editCell, inSequence } from "./edit.ts";
import { type Group, moved, thingsOf } from "./motion.ts";

const { version, buildings, streets, wires, cables, frozen, winches } = cellSchema.shape;
const clipSchema = z.object({
  spanwright: z.literal("clip"),
  version,
  buildings,
  streets,
  wires,
  cables,
  frozen,
  winches,
  recipes: listWithIds(recipeSchema).default([]),
});

/** Part of a cell that links to nothing outside itself. Its heights are above the ground, and it brings its recipes. */
export type Clip = z.infer<typeof clipSchema>;

export function clipOf(cell: Cell, recipes: readonly Recipe[], group: Group, ground: Ground): Clip {
  const things = thingsOf(cell, group);
  const inside = new Set(things.buildings.map(({ id }) => id));
  const cutLoose = (point: WirePoint): WirePoint =>
    inside.has(holderOf(point) ?? "") ? point : (whereHeld(point, cell, recipes) ?? point);
  const wires = things.wires.map((wire) => ({ ...wire, points: wire.points.map(cutLoose) }));
  return {
    spanwright: "clip",
    version: FIRST_VERSION,
    ...moved({ ...things, wires }, {}, ground, FLAT_GROUND),
    cables: cell.cables.filter(({ from, to }) => inside.has(buildingOf(from)) && inside.has(buildingOf(to))),
    frozen: cell.frozen?.filter((id) => inside.has(id)),
    winches: cell.winches?.filter(({ building }) => inside.has(building ?? "")),
    recipes: recipes.filter(({ id }) => things.buildings.some(({ recipe }) => recipe === id)),
  };
}

export const printClip = (clip: Clip): string => JSON.stringify(withItsVersion(clipSchema, clip));

/** Throws an error that is fit to show. */
export function parseClip(text: string): Clip {
  if (!/"spanwright"\s*:\s*"clip"/.test(text.slice(0, 200)))
    throw new Error("The clipboard holds no buildings, streets or wires. Select some and copy them first.");
  if (text.length > LIMITS.fileBytes) throw new Error("What the clipboard holds is too large for a cell.");
  const { value, problems } = readFile({ path: "clipboard", text }, clipSchema);
  if (value) return value;
  const [{ keyPath, message }] = problems;
  throw new Error(`What the clipboard holds is damaged: ${[keyPath, message].filter(Boolean).join(": ")}.`);
}

/** Gives everything a new id, and points the links at the new ids. */
export function withNewIds(clip: Clip, random: () => number = Math.random): Clip {
  const renew = <Item extends { id: string }>(item: Item): Item => ({
    ...item,
    id: newId(item.id.replace(/-[0-9a-z]{6}$/, ""), random),
  });
  const buildings = clip.buildings.map(renew);
  const newIds = new Map(clip.buildings.map(({ id }, index) => [id, buildings[index].id]));
  /** Takes a building's id, or a fixing's full id. */
  const relink = (id: string): string => id.replace(/^[^/]+/, (old) => newIds.get(old) ?? old);
  function relinkPoint(point: WirePoint): WirePoint {
    if (Array.isArray(point)) return point;
    return "fixing" in point ? { fixing: relink(point.fixing) } : { ...point, building: relink(point.building) };
  }
  return {
    ...clip,
    buildings,
    frozen: clip.frozen?.map(relink),
    winches: clip.winches?.map((winch) => ({ ...renew(winch), building: winch.building && relink(winch.building) })),
    streets: clip.streets.map(renew),
    wires: clip.wires.map((wire) => ({ ...renew(wire), points: wire.points.map(relinkPoint) })),
    cables: clip.cables.map((choice) => ({ ...renew(choice), from: relink(choice.from), to: relink(choice.to) })),
  };
}

/** The clip's ids must be new to the cell. */
export const pasteClip = (cellId: string, clip: Clip): Edit =>
  inSequence(
    addBuildings(cellId, clip.buildings, clip.recipes),
    editCell(cellId, (cell) => {
      for (const street of clip.streets) insertSorted(cell.streets, street);
      for (const wire of clip.wires) insertSorted(cell.wires, wire);
      for (const choice of clip.cables) insertSorted(cell.cables, choice);
      if (clip.winches?.length) cell.winches = sortedById([...(cell.winches ?? []), ...clip.winches]);
      if (clip.frozen?.length) cell.frozen = [...(cell.frozen ?? []), ...clip.frozen].sort();
    }),
  );

/** Takes out of a cell all that a clip of it holds, cable choices too. */
export function cutClip(cellId: string, clip: Clip): Edit {
  const without = <Item extends { id: string }>(items: Item[], gone: Item[]): Item[] =>
    items.filter(({ id }) => !findById(gone, id));
  return inSequence(
    editCell(cellId, (cell) =>
      assign(cell, {
        streets: without(cell.streets, clip.streets),
        wires: without(cell.wires, clip.wires),
        cables: without(cell.cables, clip.cables),
      }),
    ),
    removeBuildings(
      cellId,
      clip.buildings.map(({ id }) => id),
    ),
  );
}
