import type { CableChoice } from "../format/cell.ts";
import { buildingOf, tieHolderId } from "../format/links.ts";
import type { ThingKind } from "./kind.ts";

const holdersOf = ({ from, to }: CableChoice): string[] => [buildingOf(from), buildingOf(to)];

/** A pin or a ban has no place of its own, so it is never selected for a move. It follows its two ends. */
export const cables: ThingKind<CableChoice> = {
  noun: "cable choice",
  points: () => [],
  move: (choice) => choice,
  holderId: ({ id }) => tieHolderId(id),
  isCarried: (choice, isTaken) => holdersOf(choice).every(isTaken),
  letGo: (choice, isLeft) => (holdersOf(choice).some(isLeft) ? undefined : choice),
  relink: (choice, newIdOf) => ({ ...choice, from: newIdOf(choice.from), to: newIdOf(choice.to) }),
};
