import type { CableChoice, Cell, State, Wire } from "../format/cell.ts";
import { sortedById } from "../format/ids.ts";
import { LIMITS } from "../format/limits.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import type { Style } from "../format/style.ts";
import { restAfloat } from "../harbour/floater.ts";
import { BUILT_IN_STYLES, findStyle } from "../level/builtIn.ts";
import { type Layout, layOut } from "../level/layout.ts";
import { memoize } from "../level/memo.ts";
import { cableMesh } from "../mesh/cableMesh.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { findLiveEnds, type LiveEnd } from "../shapes/liveEnds.ts";
import { type CableShape, shapeCable } from "../shapes/shapeCable.ts";
import { shapeWire, type WireShape, wireTriangles } from "../shapes/wire.ts";
import { pickCables } from "../stringing/pick.ts";
import { type Stringing, stringCell, type Wishes } from "../stringing/stringCell.ts";
import { onDemand, stage } from "./stage.ts";

/** All that follows from a cell: document → layout → cables → shapes for a state → mesh. */
export interface Scene {
  cell: Cell;
  style: Style;
  layout: Layout;
  stringing: Stringing;
  /** In the order of `stringing.cables`. Worked out when first asked for, as the mesh is. */
  shapes: (state: State) => CableShape[];
  mesh: (state: State) => MeshData;
  /** The tips of a state's tails, in the order of the cables. */
  liveEnds: (state: State) => LiveEnd[];
  /** Sorted by id. Empty if together they are over the limit of triangles. */
  wires: WireShape[];
}

export type SceneSource = Pick<Project, "recipes" | "styles">;

export const wiresAreOverLimit = (wires: readonly Wire[]): boolean =>
  wires.reduce((sum, wire) => sum + wireTriangles(wire), 0) > LIMITS.wireTriangles;

/** A builder keeps each step's last result, so an edit redoes only the steps that it touches. */
export function sceneBuilder(): (project: SceneSource, cell: Cell) => Scene {
  const layoutOf = stage(
    (
      buildings: Cell["buildings"],
      streets: Cell["streets"],
      loose: Cell["wires"] | undefined,
      ground: Cell["ground"],
      recipes: Recipe[],
      poleEvery: number,
      pole?: string,
    ) => layOut({ buildings, streets, wires: loose ?? [], ground }, recipes, { poleEvery, pole }),
  );
  const afloatOf = stage(restAfloat);
  const pickOf = stage(pickCables);
  const wishesOf = stage(
    (mess: number, seed: number, cables: CableChoice[], zones: Cell["zones"], frozen: Cell["frozen"]): Wishes => ({
      mess,
      seed,
      cables,
      zones,
      frozen,
    }),
  );
  const stringingOf = stage(stringCell);
  const drawingOf = stage((layout: Layout, { cables }: Stringing, style: Style) => {
    const shapes = onDemand((state: State) => cables.map((cable) => shapeCable(cable, state, layout, style)));
    return {
      shapes,
      mesh: onDemand((state: State) => cableMesh(shapes(state), style, layout)),
      liveEnds: onDemand((state: State) => findLiveEnds(shapes(state), layout)),
    };
  });
  const wireShaperOf = stage((layout: Layout) => memoize((wire: Wire) => shapeWire(wire, layout)));
  const wiresOf = stage((layout: Layout, wires: Wire[]) =>
    wiresAreOverLimit(wires) ? [] : sortedById(wires).map(wireShaperOf(layout)),
  );

  return (project, cell) => {
    const style = findStyle(project.styles, cell.style) ?? BUILT_IN_STYLES[0];
    // Wires place the origin only in a cell that has no buildings.
    const loose = cell.buildings.length === 0 ? cell.wires : undefined;
    const layout = layoutOf(
      afloatOf(cell.buildings, cell.seas),
      cell.streets,
      loose,
      cell.ground,
      project.recipes,
      style.poleEvery,
      style.pole,
    );
    const pick = pickOf(layout, cell.seed, style.sagScale);
    const wishes = wishesOf(cell.mess, cell.seed, cell.cables, cell.zones, cell.frozen);
    const stringing = stringingOf(wishes, layout, pick, style.sagScale);
    return {
      cell,
      style,
      layout,
      stringing,
      ...drawingOf(layout, stringing, style),
      wires: wiresOf(layout, cell.wires),
    };
  };
}

export const buildScene = (project: SceneSource, cell: Cell): Scene => sceneBuilder()(project, cell);
