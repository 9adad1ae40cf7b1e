import { create } from "zustand";
import type { Ends } from "../../shared/edits/cables.ts";
import { type Catenary, samplePoints, segmentsFor } from "../../shared/geometry/catenary.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { memoize } from "../../shared/level/memo.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import type { Cable } from "../../shared/stringing/cable.ts";
import { curveIn } from "../../shared/stringing/states.ts";
import type { Stringing } from "../../shared/stringing/stringCell.ts";
import { affectsActions } from "./actionInputs.ts";
import type { Selected } from "./view.ts";

export const useGhosts = affectsActions(create(() => ({ shown: false })));

export type Standing = "automatic" | "pinned" | "dropped" | "banned";

export interface KnownCable {
  cable: Cable;
  standing: Standing;
  /** Its place among the scene's shapes, if it hangs. */
  index?: number;
}

export const endsOf = ({ from, to }: Cable): Ends => [from.id, to.id];

/** A cable is selected by its ends, not by its id, which changes with the seed. */
export const selectedCable = (ends: Ends): Selected => ({ kind: "cable", id: ends.toSorted().join("//") });

const knownIn = memoize(({ cables, dropped, banned }: Stringing) => {
  const known: KnownCable[] = [
    ...cables.map((cable, index): KnownCable => ({ cable, index, standing: cable.choice ? "pinned" : "automatic" })),
    ...dropped.map((cable): KnownCable => ({ cable, standing: "dropped" })),
    ...banned.map((cable): KnownCable => ({ cable, standing: "banned" })),
  ];
  return new Map(known.map((each) => [selectedCable(endsOf(each.cable)).id, each]));
});

export const findCable = ({ id }: Selected, { stringing }: Scene): KnownCable | undefined => knownIn(stringing).get(id);

const GHOST_TOLERANCE = 0.03;
export const polylineOf = (curve: Catenary): Vec3[] => samplePoints(curve, segmentsFor(curve, GHOST_TOLERANCE));

/** A cable that does not hang is shown in the state that fails, else at its lowest. */
export const ghostLine = (cable: Cable, { style }: Scene): Vec3[] =>
  polylineOf(cable.fault?.reason === "blocked" ? cable.fault.curve : curveIn(cable, "broken", style.sagScale));
