import type { Cell, Wire } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import type { Style } from "../format/style.ts";
import { restAfloat } from "../harbour/floater.ts";
import { BUILT_IN_STYLES, findStyle } from "../layout/builtIn.ts";
import { type Layout, layOut } from "../layout/layout.ts";
import { meshPathsFor } from "../layout/partMeshes.ts";
import type { Meshes } from "../obstacles/triangles.ts";
import { shapeWire, type WireShape, wireTriangles } from "../shapes/wire.ts";
import { sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { memoizeLast } from "../util/memoizeLast.ts";

/** A cell before it is strung. */
export interface Site {
  cell: Cell;
  style: Style;
  layout: Layout;
  /** Sorted by id. Empty if together they are over the limit of triangles. */
  wires: WireShape[];
}

export interface RecipesAndStyles extends Pick<Project, "recipes" | "styles"> {
  /** The triangles of the models that cables meet: those that `meshPathsOfCell` names. */
  meshes?: Meshes;
}

/** The files that must be read before a cell can be strung. */
export const meshPathsOfCell = ({ recipes, styles }: RecipesAndStyles, cell: Cell): string[] =>
  meshPathsFor(recipes, cell.buildings, cell.streets.length > 0 ? findStyle(styles, cell.style)?.pole : undefined);

export const wiresAreOverLimit = (wires: readonly Wire[]): boolean =>
  wires.reduce((sum, wire) => sum + wireTriangles(wire), 0) > LIMITS.wireTriangles;

/** The most fixings, or cable choices, in a small cell. A street of twelve houses has about two thirds of this. */
const MOST_IN_SMALL_CELL = 1_000;
/** A cable among triangles takes longer. */
const MOST_AMONG_MESHES = 250;

/** A large cell is drawn in tiles, and the editor strings it in the background. */
export const isLarge = ({ cell, layout }: Site): boolean =>
  Math.max(layout.fixingCount, cell.cables.length) > (layout.meshes ? MOST_AMONG_MESHES : MOST_IN_SMALL_CELL);

/**
 * Gives the same site again for the same documents, and otherwise keeps what an edit did not touch.
 * The first call reuses the buildings that are already placed in the layout `similar`.
 */
export function siteBuilder(similar?: Layout): (source: RecipesAndStyles, cell: Cell) => Site {
  let lastLayout = similar;
  const layoutOf = memoizeLast(
    (
      buildings: Cell["buildings"],
      streets: Cell["streets"],
      loose: Cell["wires"] | undefined,
      ground: Cell["ground"],
      recipes: Recipe[],
      meshes: Meshes | undefined,
      ownFloor: boolean | undefined,
      poleEvery: number,
      pole?: string,
    ) =>
      layOut(
        { buildings, streets, wires: loose ?? [], ground, meshes, ownFloor },
        recipes,
        { poleEvery, pole },
        lastLayout,
      ),
  );
  const afloatOf = memoizeLast(restAfloat);
  const wireShaperOf = memoizeLast((layout: Layout) => memoize((wire: Wire) => shapeWire(wire, layout)));
  const wiresOf = memoizeLast((layout: Layout, wires: Wire[]) =>
    wiresAreOverLimit(wires) ? [] : sortedById(wires).map(wireShaperOf(layout)),
  );
  const siteOf = memoizeLast((recipes: Recipe[], styles: Style[], cell: Cell, meshes: Meshes | undefined): Site => {
    const style = findStyle(styles, cell.style) ?? BUILT_IN_STYLES[0];
    // Wires place the origin only in a cell that has no buildings.
    const loose = cell.buildings.length === 0 ? cell.wires : undefined;
    const buildings = afloatOf(cell.buildings, cell.seas);
    const layout = layoutOf(
      buildings,
      cell.streets,
      loose,
      cell.ground,
      recipes,
      meshes,
      cell.source?.level?.floor,
      style.poleEvery,
      style.pole,
    );
    lastLayout = layout;
    return { cell, style, layout, wires: wiresOf(layout, cell.wires) };
  });
  return ({ recipes, styles, meshes }, cell) => siteOf(recipes, styles, cell, meshes);
}
