import { create } from "zustand";
import type { Ends } from "../../../shared/edits/cables.ts";
import { type Catenary, samplePoints, segmentsFor } from "../../../shared/geometry/catenary.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { findFixing } from "../../../shared/layout/layout.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { type Cable, comesFirst } from "../../../shared/stringing/cable.ts";
import { squareAt } from "../../../shared/stringing/squares.ts";
import { curveIn } from "../../../shared/stringing/states.ts";
import type { Square, Stringing } from "../../../shared/stringing/stringing.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import type { Selected } from "../../editor/state/view.ts";

/** `isPeeking` shows them for as long as a rule is being changed. */
export const useGhosts = affectsActions(create(() => ({ shown: false, isPeeking: false })));

export type Standing = "automatic" | "pinned" | "dropped" | "banned";

export interface KnownCable {
  cable: Cable;
  standing: Standing;
}

export const hangs = ({ standing }: KnownCable): boolean => standing === "automatic" || standing === "pinned";

export const endsOf = ({ from, to }: Cable): Ends => [from.id, to.id];

const BETWEEN_ENDS = "//";

/** A cable is selected by its ends, not by its id, which changes with the seed. */
export const selectedCable = (ends: Ends): Selected => ({ kind: "cable", id: ends.toSorted().join(BETWEEN_ENDS) });

/** A square's cables, by their selection ids. */
export const knownIn: (square: Square) => ReadonlyMap<string, KnownCable> = memoize(({ cables, dropped, banned }) => {
  const known: KnownCable[] = [
    ...cables.map((cable): KnownCable => ({ cable, standing: cable.choice ? "pinned" : "automatic" })),
    ...dropped.map((cable): KnownCable => ({ cable, standing: "dropped" })),
    ...banned.map((cable): KnownCable => ({ cable, standing: "banned" })),
  ];
  return new Map(known.map((each) => [selectedCable(endsOf(each.cable)).id, each]));
});

const squaresByKey = memoize(({ squares }: Stringing) => new Map(squares.map((square) => [square.key, square])));

export function findCable({ id }: Selected, { stringing }: BuiltCell): KnownCable | undefined {
  const [p, q] = id.split(BETWEEN_ENDS).map((end) => findFixing(stringing.layout, end));
  const square = p && q && squaresByKey(stringing).get(squareAt((comesFirst(p, q) ? p : q).at));
  return square && knownIn(square).get(id);
}

/** The cables that hang from any of these. */
export function cablesAt(fixings: readonly Fixing[], { stringing }: BuiltCell): Cable[] {
  const ids = new Set(fixings.map(({ id }) => id));
  const isAround = ({ bounds: { min, max } }: Square): boolean =>
    fixings.some(({ at }) => at.every((value, axis) => value >= min[axis] && value <= max[axis]));
  return stringing.squares
    .filter(isAround)
    .flatMap(({ cables }) => cables.filter(({ from, to }) => ids.has(from.id) || ids.has(to.id)));
}

const GHOST_TOLERANCE = 0.03;
export const polylineOf = (curve: Catenary): Vec3[] => samplePoints(curve, segmentsFor(curve, GHOST_TOLERANCE));

/** A cable that does not hang is shown in the state that fails, else at its lowest. */
export const ghostLine = (cable: Cable, sagScale: number): Vec3[] =>
  polylineOf(cable.fault?.reason === "blocked" ? cable.fault.curve : curveIn(cable, "broken", sagScale));
