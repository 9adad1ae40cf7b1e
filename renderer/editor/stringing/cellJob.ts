import { type CableChoice, type Cell, STATES, type State } from "../../../shared/format/cell.ts";
import type { Finding } from "../../../shared/format/problem.ts";
import { steppedCellBuilder } from "../../../shared/pipeline/builtCell.ts";
import type { MeshTile } from "../../../shared/pipeline/drawing.ts";
import type { RecipesAndStyles } from "../../../shared/pipeline/site.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import { between, type Steps } from "../../../shared/util/steps.ts";
import { type PackedSquare, packSquare } from "./packing.ts";

export interface CellInput extends RecipesAndStyles {
  cell: Cell;
}

/** Without the project's other cells, which a worker would have to be sent. */
export const cellInput = ({ recipes, styles }: RecipesAndStyles, cell: Cell): CellInput => ({ recipes, styles, cell });

export interface StringingInput extends CellInput {
  state: State;
  wantsFindings: boolean;
}

export interface PackedCell {
  squares: PackedSquare[];
  orphans: readonly CableChoice[];
  isOverLimit: boolean;
  /** Other states' tiles are listed too, as far as they still hold: only what is in every result is kept. */
  tiles: Record<State, MeshTile[]>;
  /** The states that have all of their tiles. */
  drawn: State[];
  findings: Finding[] | undefined;
}

/** The shares of the time at which the pick ends, and the meshing. */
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
