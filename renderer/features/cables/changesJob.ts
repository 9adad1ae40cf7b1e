import type { State } from "../../../shared/format/cell.ts";
import type { Catenary } from "../../../shared/geometry/catenary.ts";
import { steppedCellBuilder } from "../../../shared/pipeline/builtCell.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { curveIn } from "../../../shared/stringing/states.ts";
import type { Square } from "../../../shared/stringing/stringing.ts";
import { differences } from "../../../shared/util/differences.ts";
import type { Steps } from "../../../shared/util/steps.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";

export interface ChangesInput {
  /** Undefined if the cell was not there. */
  before: CellInput | undefined;
  after: CellInput;
  state: State;
}

export interface ChangedCurves {
  appeared: Catenary[];
  vanished: Catenary[];
}

const endsKey = ({ from, to }: Cable): string => `${from.id}//${to.id}`;

/** Cables are the same if their ends are, wherever those have moved to. */
function onlyIn(squares: readonly Square[], others: readonly Square[]): Cable[] {
  const keys = new Set(others.flatMap(({ cables }) => cables.map(endsKey)));
  return squares.flatMap(({ cables }) => cables.filter((cable) => !keys.has(endsKey(cable))));
}

/** One builder strings both, so that they share the squares which the edit did not touch. */
export function changesJob(): (input: ChangesInput) => Steps<ChangedCurves> {
  const build = steppedCellBuilder();
  return function* ({ before, after, state }) {
    const old = before ? (yield* build(before, before.cell)).stringing.squares : [];
    const { stringing, style } = yield* build(after, after.cell);
    const { removed, added } = differences(old, stringing.squares);
    const curveOf = (cable: Cable): Catenary => curveIn(cable, state, style.sagScale);
    return { appeared: onlyIn(added, removed).map(curveOf), vanished: onlyIn(removed, added).map(curveOf) };
  };
}
