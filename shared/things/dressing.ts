import type { PoleChoice, PoleLine, Run, Stroke } from "../format/dressing.ts";
import { LIMITS } from "../format/limits.ts";
import { tieHolderId } from "../format/links.ts";
import type { ThingKind } from "./kind.ts";
import { drawnInPlan } from "./outlines.ts";
import { throughPoints } from "./wire.ts";

export const poleLines: ThingKind<PoleLine> = {
  ...drawnInPlan,
  noun: "pole line",
  most: LIMITS.poleLines,
  isOptional: true,
  holderId: ({ id }) => `@${id}`,
};

/** A choice about a pole is measured from the pole's station, so it follows its street or line. */
export const poles: ThingKind<PoleChoice> = {
  noun: "pole choice",
  most: LIMITS.polesPerCell,
  isOptional: true,
  points: () => [],
  move: (choice) => choice,
  isCarried: ({ pole }, isTaken) => isTaken(pole),
  letGo: (choice, isLeft) => (isLeft(choice.pole) ? undefined : choice),
  relink: (choice, newIdOf) => ({ ...choice, pole: newIdOf(choice.pole) }),
};

export const runs: ThingKind<Run> = {
  ...throughPoints<Run>(),
  noun: "run",
  most: LIMITS.runs,
  isOptional: true,
  holderId: ({ id }) => tieHolderId(id),
};

export const strokes: ThingKind<Stroke> = { ...drawnInPlan, noun: "stroke", most: LIMITS.strokes, isOptional: true };
