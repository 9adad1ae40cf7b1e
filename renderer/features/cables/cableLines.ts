import type { State } from "../../../shared/format/cell.ts";
import type { Style } from "../../../shared/format/style.ts";
import { type Bounds, include, noBounds } from "../../../shared/geometry/bounds.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { shapeCable } from "../../../shared/shapes/shapeCable.ts";
import { CABLE_REACH, type Cable } from "../../../shared/stringing/cable.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { hitLine, mayBeInReach } from "../../editor/tools/hitTest.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";
import { ghostLine, hangs, type KnownCable, knownIn, useGhosts } from "./cables.ts";

/** A cable is a new object whenever anything near it changes, so its lines can be kept. */
const shapedIn = memoizeLast((_state: State, _style: Style) => new WeakMap<Cable, Vec3[][]>());

export function linesOf(known: KnownCable, { stringing, style }: BuiltCell, state: State): Vec3[][] {
  const { cable } = known;
  if (!hangs(known)) return [ghostLine(cable, style.sagScale)];
  const shaped = shapedIn(state, style);
  const lines =
    shaped.get(cable) ?? shapeCable(cable, state, stringing.layout, style).pieces.map(({ points }) => points);
  shaped.set(cable, lines);
  return lines;
}

const lowestOf = memoize(({ terrain }: Ground): number =>
  terrain ? Math.min(...terrain.heights.map((row) => Math.min(...row))) : 0,
);

/** Only the cables that could be under the pointer are shaped. */
export function cableUnder(
  input: PointerInput,
  built: BuiltCell,
  state: State,
  withGhosts = useGhosts.getState().shown,
): Cable | undefined {
  const floor = lowestOf(built.layout.ground);
  // From its ends, a cable may sag or fall as far as the ground.
  const mayReach = ({ min, max }: Bounds): boolean =>
    mayBeInReach(
      {
        min: [min[0] - CABLE_REACH, Math.min(min[1], floor) - CABLE_REACH, min[2] - CABLE_REACH],
        max: [max[0] + CABLE_REACH, max[1] + CABLE_REACH, max[2] + CABLE_REACH],
      },
      input,
    );
  const near = built.stringing.squares
    .filter(({ bounds }) => mayReach(bounds))
    .flatMap((square) => [...knownIn(square).values()])
    .filter((known) => withGhosts || hangs(known))
    .filter(({ cable }) => mayReach(include(include(noBounds(), cable.from.at), cable.to.at)));
  return hitLine(near, (known) => linesOf(known, built, state), input, built.layout)?.cable;
}

export const hangingCableUnder = (input: PointerInput, built: BuiltCell, state: State): Cable | undefined =>
  cableUnder(input, built, state, false);
