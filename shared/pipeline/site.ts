import type { Cell, Wire } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import { linkedCellIds } from "../format/links.ts";
import type { Project } from "../format/project.ts";
import type { Style } from "../format/style.ts";
import { restAfloat } from "../harbour/floater.ts";
import { BUILT_IN_STYLES, findStyle } from "../layout/builtIn.ts";
import { type Layout, layOut } from "../layout/layout.ts";
import { meshPathsFor } from "../layout/partMeshes.ts";
import type { Meshes } from "../obstacles/triangles.ts";
import { shapeWire, type WireShape, wireTriangles } from "../shapes/wire.ts";
import { sameItems } from "../util/differences.ts";
import { findById, sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { memoizeLast, onDemand } from "../util/memoizeLast.ts";

/** A cell before it is strung. */
export interface Site {
  cell: Cell;
  style: Style;
  /** The project's own rows. */
  styles: readonly Style[];
  layout: Layout;
  /** The other cells that its runs end in, by id. */
  neighbours: ReadonlyMap<string, Layout>;
  /** Sorted by id. Empty if together they are over the limit of triangles. */
  wires: WireShape[];
}

export interface RecipesAndStyles extends Pick<Project, "recipes" | "styles"> {
  /** The triangles of the models that cables meet: those that `meshPathsOfCell` names. */
  meshes?: Meshes;
  /** The cells that a run may end in. It is enough to give those that `neighboursOf` names. */
  cells?: readonly Cell[];
}

const NOTHING_LOOSE: Pick<Cell, "wires" | "runs"> = { wires: [] };

const styleOfCell = (styles: readonly Style[], cell: Cell): Style =>
  findStyle(styles, cell.style) ?? BUILT_IN_STYLES[0];

/** The other cells that a cell's runs end in. */
export const neighboursOf = ({ cells = [] }: Pick<RecipesAndStyles, "cells">, cell: Cell): Cell[] =>
  linkedCellIds(cell).flatMap((id) => findById(cells, id) ?? []);

/** The ids of the recipes that a cell's automatic poles may have. */
export function poleRecipeIds(
  styles: readonly Style[],
  { style, streets, poleLines = [], poles = [] }: Cell,
): string[] {
  const styleIds = [
    ...(streets.length + poleLines.length > 0 ? [style] : []),
    ...poleLines.flatMap((line) => line.style ?? []),
  ];
  const ids = [
    ...styleIds.map((id) => findStyle(styles, id)?.pole),
    ...[...poleLines, ...poles].map(({ recipe }) => recipe),
  ];
  return [...new Set(ids.filter((id) => id !== undefined))];
}

/** The files that must be read before a cell can be strung. */
export function meshPathsOfCell(source: RecipesAndStyles, cell: Cell): string[] {
  const paths = [cell, ...neighboursOf(source, cell)].flatMap((each) => [
    ...meshPathsFor(source.recipes, each.buildings, undefined),
    ...poleRecipeIds(source.styles, each).flatMap((pole) => meshPathsFor(source.recipes, [], pole)),
  ]);
  return [...new Set(paths)];
}

export const wiresAreOverLimit = (wires: readonly Wire[]): boolean =>
  wires.reduce((sum, wire) => sum + wireTriangles(wire), 0) > LIMITS.wireTriangles;

/** The most fixings, or cable choices, in a small cell. A street of twelve houses has about two thirds of this. */
const MOST_IN_SMALL_CELL = 1_000;
/** A cable among triangles takes longer. */
const MOST_AMONG_MESHES = 250;

/** A large cell is drawn in tiles, and the editor strings it in the background. */
export const isLarge = ({ cell, layout }: Site): boolean =>
  Math.max(layout.fixingCount, cell.cables.length) > (layout.meshes ? MOST_AMONG_MESHES : MOST_IN_SMALL_CELL);

/** Returns a function that lays a cell out, and keeps what an edit did not touch. */
function layoutBuilder(similar?: Layout): (source: RecipesAndStyles, cell: Cell) => Layout {
  const afloatOf = memoizeLast(restAfloat);
  let last: { inputs: unknown[]; layout: Layout } | undefined;
  return ({ recipes, styles, meshes }, cell) => {
    const { streets, ground, rules, poleLines, poles } = cell;
    const { pole, poleEvery } = styleOfCell(styles, cell);
    // Wires and runs place the origin only in a cell that has no buildings.
    const { wires, runs } = cell.buildings.length === 0 ? cell : NOTHING_LOOSE;
    const [buildings, ownFloor] = [afloatOf(cell.buildings, cell.seas), cell.source?.level?.floor];
    const input = {
      buildings,
      streets,
      wires,
      runs,
      ground,
      meshes,
      ownFloor,
      rules,
      poleLines,
      poles,
      styles: poleLines && styles,
    };
    const inputs = [...Object.values(input), recipes, pole, poleEvery];
    if (!last || !sameItems(last.inputs, inputs))
      last = { inputs, layout: layOut(input, recipes, { pole, poleEvery }, last?.layout ?? similar) };
    return last.layout;
  };
}

/**
 * Gives the same site again for the same documents, and otherwise keeps what an edit did not touch.
 * The first call reuses the buildings that are already placed in the layout `similar`.
 */
export function siteBuilder(similar?: Layout): (source: RecipesAndStyles, cell: Cell) => Site {
  const layoutOf = layoutBuilder(similar);
  const wireShaperOf = memoizeLast((layout: Layout) => memoize((wire: Wire) => shapeWire(wire, layout)));
  const wiresOf = memoizeLast((layout: Layout, wires: Wire[]) =>
    wiresAreOverLimit(wires) ? [] : sortedById(wires).map(wireShaperOf(layout)),
  );
  const buildersFor = memoizeLast((_ids: string) => onDemand((_id: string) => layoutBuilder()));
  let last: { inputs: unknown[]; site: Site } | undefined;

  return (source, cell) => {
    const { recipes, styles, meshes } = source;
    const others = neighboursOf(source, cell);
    const inputs = [recipes, styles, meshes, cell, ...others];
    if (last && sameItems(last.inputs, inputs)) return last.site;
    const layout = layoutOf(source, cell);
    const builderOf = buildersFor(others.map(({ id }) => id).join("/"));
    const neighbours = new Map(others.map((other) => [other.id, builderOf(other.id)(source, other)]));
    last = {
      inputs,
      site: { cell, style: styleOfCell(styles, cell), styles, layout, wires: wiresOf(layout, cell.wires), neighbours },
    };
    return last.site;
  };
}
