import { planDistance } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { floorBeneath } from "../obstacles/floors.ts";
import type { Cable } from "./cable.ts";

/** Metres from a house within which a pole that is not a street's is in its yard. */
const YARD_POLE = 6;

/**
 * A level's road often takes in the yards of its houses, and no drop to a low house could stay as high over those as a
 * street asks. So where a road runs right up to a house, a drop to it answers only to the cell's streets.
 */
export function isOverYard({ kind, from, to }: Cable, { obstacles }: Layout): boolean {
  if (kind !== "drop") return false;
  const [pole, house] = from.owner.kind === "pole" ? [from, to] : [to, from];
  const isBeside = pole.owner.automatic || planDistance(pole.at, house.at) <= YARD_POLE;
  return isBeside && floorBeneath(obstacles, house.at)?.use === "road";
}
