import type { CableChoice, Cell, Wire } from "../format/cell.ts";
import { sortedById } from "../format/ids.ts";
import { LIMITS } from "../format/limits.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import type { Style } from "../format/style.ts";
import { restAfloat } from "../harbour/floater.ts";
import { BUILT_IN_STYLES, findStyle } from "../level/builtIn.ts";
import { type Layout, layOut } from "../level/layout.ts";
import { memoize } from "../level/memo.ts";
import { shapeWire, type WireShape, wireTriangles } from "../shapes/wire.ts";
import { Picker } from "../stringing/pick.ts";
import { type Stringing, stringCell, type Wishes } from "../stringing/stringCell.ts";
import { type Drawing, drawer } from "./drawing.ts";
import { stage } from "./stage.ts";

/** All that follows from a cell: document → layout → cables → shapes for a state → mesh. */
export interface Scene extends Drawing {
  cell: Cell;
  style: Style;
  layout: Layout;
  stringing: Stringing;
  /** Sorted by id. Empty if together they are over the limit of triangles. */
  wires: WireShape[];
}

export type SceneSource = Pick<Project, "recipes" | "styles">;

export const wiresAreOverLimit = (wires: readonly Wire[]): boolean =>
  wires.reduce((sum, wire) => sum + wireTriangles(wire), 0) > LIMITS.wireTriangles;

/** A builder keeps each step's last result, so an edit redoes only the steps that it touches. */
export function sceneBuilder(): (project: SceneSource, cell: Cell) => Scene {
  let lastLayout: Layout | undefined;
  const layoutOf = stage(
    (
      buildings: Cell["buildings"],
      streets: Cell["streets"],
      loose: Cell["wires"] | undefined,
      ground: Cell["ground"],
      recipes: Recipe[],
      poleEvery: number,
      pole?: string,
    ) => layOut({ buildings, streets, wires: loose ?? [], ground }, recipes, { poleEvery, pole }, lastLayout),
  );
  const afloatOf = stage(restAfloat);
  const pickerOf = stage((seed: number, sagScale: number) => new Picker(seed, sagScale));
  const pickOf = stage((picker: Picker, layout: Layout) => picker.pick(layout));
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
  const drawingOf = stage(drawer());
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
    lastLayout = layout;
    const pick = pickOf(pickerOf(cell.seed, style.sagScale), layout);
    const wishes = wishesOf(cell.mess, cell.seed, cell.cables, cell.zones, cell.frozen);
    const stringing = stringingOf(wishes, layout, pick, style.sagScale);
    return {
      cell,
      style,
      layout,
      stringing,
      ...drawingOf(stringing.cables, layout, style),
      wires: wiresOf(layout, cell.wires),
    };
  };
}

export const buildScene = (project: SceneSource, cell: Cell): Scene => sceneBuilder()(project, cell);
