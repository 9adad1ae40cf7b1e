import type { CableChoice, State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { curveLength, pointAt } from "../geometry/catenary.ts";
import { pointAtLength } from "../geometry/polyline.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { distance, polylineLength } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { findFixing } from "../layout/layout.ts";
import { lengthOf, stationAlong } from "../mesh/stations.ts";
import { swayingLines } from "../mesh/ties.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { shapeCable } from "../shapes/shapeCable.ts";
import type { Cable, Piece, Tie } from "../stringing/cable.ts";
import { comesFirst } from "../stringing/cable.ts";
import { squareAt } from "../stringing/squares.ts";
import type { Stringing } from "../stringing/stringing.ts";
import { indexById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";

/** The place on a cable that a run is tied to. */
export interface Knot {
  host: Cable;
  /** From 0 at its `from` to 1 at its `to`. */
  along: number;
}

export interface KnotPlace {
  at: Vec3;
  tie: Tie;
}

/** The most of a tail that a knot slides along, so that it stays clear of the sparks. */
const MOST_OF_TAIL = 0.85;

/** The piece that holds a knot, and the share of it. A knot on a parted cable stays as far from the fixing as it was. */
function seatOf({ form, curve, pieces }: CableShape, along: number): [Piece, number] {
  if (form !== "parted") return [pieces[0], along];
  const [tail, stub] = pieces;
  const fromTail = distance(tail.points[0], curve.a) < distance(tail.points[0], curve.b) ? along : 1 - along;
  const onStub = ((1 - fromTail) * curveLength(curve)) / polylineLength(stub.points);
  return onStub <= 1
    ? [stub, onStub]
    : [tail, Math.min(MOST_OF_TAIL, (fromTail * curveLength(curve)) / polylineLength(tail.points))];
}

/** Where a knot is in a state, and how it moves there. `style` is the cell's. */
export function knotIn({ host, along }: Knot, state: State, layout: Layout, style: Style): KnotPlace {
  const shape = shapeCable(host, state, layout, style);
  const [piece, share] = seatOf(shape, along);
  const at =
    piece.role === "hang"
      ? pointAt(shape.curve, share)
      : pointAtLength(piece.points, share * polylineLength(piece.points));
  const own = host.style ?? style;
  const lines = swayingLines(shape, piece, own);
  const index = Math.min(lines.length - 1, Math.floor(share * lines.length));
  const { spine, phase } = lines[index];
  const { sway, jerk } = stationAlong(spine, (share * lines.length - index) * lengthOf(spine));
  return { at, tie: { phase, sway: sway * own.sway, jerk } };
}

const idsIn = memoize((cables: readonly Cable[]) => indexById(cables));
const choicesById = memoize((choices: readonly CableChoice[]) => indexById(choices));

/** The cable that hangs for an entry of the cell's `cables`, or that has this id itself. */
export function findHost(
  id: string,
  along: number,
  choices: readonly CableChoice[],
  { squares, layout }: Stringing,
): Knot | undefined {
  const choice = choicesById(choices).get(id);
  if (!choice) {
    const host = /^[0-9a-f]{16}$/.test(id) ? squares.find(({ cables }) => idsIn(cables).has(id)) : undefined;
    return host && { host: idsIn(host.cables).get(id) as Cable, along };
  }
  const [p, q] = [findFixing(layout, choice.from), findFixing(layout, choice.to)];
  if (!p || !q) return undefined;
  const [from, to] = comesFirst(p, q) ? [p, q] : [q, p];
  const key = squareAt(from.at);
  const host = squares
    .find((square) => square.key === key)
    ?.cables.find((cable) => cable.from.id === from.id && cable.to.id === to.id);
  // It is measured from the end that the entry names first.
  return host && { host, along: from === p ? along : 1 - along };
}
