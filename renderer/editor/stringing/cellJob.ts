import { type CableChoice, type Cell, STATES, type State } from "../../../shared/format/cell.ts";
import type { Finding } from "../../../shared/format/problem.ts";
import { steppedSceneBuilder } from "../../../shared/pipeline/builtCell.ts";
import type { MeshTile } from "../../../shared/pipeline/drawing.ts";
import type { SceneSource } from "../../../shared/pipeline/site.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import { between, type Steps } from "../../../shared/util/steps.ts";
import { type PackedSquare, packSquare } from "./packing.ts";

export interface CellInput extends SceneSource {
  cell: Cell;
}

/** Without the project's other cells, which a worker would have to be sent. */
export const cellInput = ({ recipes, styles }: SceneSource, cell: Cell): CellInput => ({ recipes, styles, cell });

export interface SceneInput extends CellInput {
  state: State;
  wantsFindings: boolean;
}

export interface PackedScene {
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

export function sceneJob(): (input: SceneInput) => Steps<PackedScene> {
  const build = steppedSceneBuilder();
  return function* (input) {
    const scene = yield* between(0, PICKED, build(input, input.cell));
    const wanted = yield* between(PICKED, MESHED, scene.tileSteps(input.state));
    const squares: PackedSquare[] = [];
    for (const square of scene.stringing.squares) {
      squares.push(packSquare(square));
      yield MESHED + ((1 - MESHED) * squares.length) / scene.stringing.squares.length;
    }
    const tiles = Object.fromEntries(STATES.map((state) => [state, scene.readyTiles(state)])) as PackedScene["tiles"];
    return {
      squares,
      orphans: scene.stringing.orphans,
      isOverLimit: scene.isOverLimit(),
      tiles,
      drawn: STATES.filter((state) => tiles[state].length === wanted.length),
      findings: input.wantsFindings ? cellFindings(scene, input) : undefined,
    };
  };
}
