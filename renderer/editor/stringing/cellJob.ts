import { type CableChoice, type Cell, STATES, type State } from "../../../shared/format/cell.ts";
import type { Finding } from "../../../shared/format/problem.ts";
import { steppedCellBuilder } from "../../../shared/pipeline/builtCell.ts";
import type { MeshTile } from "../../../shared/pipeline/drawing.ts";
import type { RecipesAndStyles } from "../../../shared/pipeline/site.ts";
import { neighboursOf } from "../../../shared/pipeline/site.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import { between, type Steps } from "../../../shared/util/steps.ts";
import { type PackedSquare, packSquare } from "./packing.ts";

export interface CellInput extends RecipesAndStyles {
  cell: Cell;
}

/** One cell with its recipes and styles. Other cells are left out unless its runs end in them, to keep the message small. */
export const cellInput = ({ recipes, styles, meshes, cells }: RecipesAndStyles, cell: Cell): CellInput => ({
  recipes,
  styles,
  meshes,
  cells: neighboursOf({ cells }, cell),
  cell,
});

export interface StringingInput extends CellInput {
  state: State;
  wantsFindings: boolean;
}

export interface PackedCell {
  squares: PackedSquare[];
  orphans: readonly CableChoice[];
  isOverLimit: boolean;
  /** Tiles of other states that are still valid are listed too, because the window drops whatever a result omits. */
  tiles: Record<State, MeshTile[]>;
  /** The states that have all of their tiles. */
  drawn: State[];
  findings: Finding[] | undefined;
}

/** How full the progress bar is when the pick ends, and when meshing ends. */
const [PICKED, MESHED] = [0.35, 0.9];

export function cellJob(): (input: StringingInput) => Steps<PackedCell> {
  const build = steppedCellBuilder();
  return function* (input) {
    const built = yield* between(0, PICKED, build(input, input.cell));
    const wanted = yield* between(PICKED, MESHED, built.tileSteps(input.state));
    const squares: PackedSquare[] = [];
    for (const square of built.stringing.squares) {
      squares.push(packSquare(square));
      yield MESHED + ((1 - MESHED) * squares.length) / built.stringing.squares.length;
    }
    const tiles = Object.fromEntries(STATES.map((state) => [state, built.readyTiles(state)])) as PackedCell["tiles"];
    return {
      squares,
      orphans: built.stringing.orphans,
      isOverLimit: built.isOverLimit(),
      tiles,
      drawn: STATES.filter((state) => tiles[state].length === wanted.length),
      findings: input.wantsFindings ? cellFindings(built, input) : undefined,
    };
  };
}
