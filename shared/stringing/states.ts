import type { State } from "../format/cell.ts";
import { type Catenary, solveCatenary } from "../geometry/catenary.ts";
import { roll, rollBetween } from "../geometry/hash.ts";
import type { Form } from "./cable.ts";
import { type Cable, ROLL } from "./cable.ts";

export type { Form };

export const SAG_BANDS: Record<State, readonly [number, number]> = {
  taut: [0.02, 0.04],
  slack: [0.05, 0.1],
  broken: [0.06, 0.12],
  fallen: [0.06, 0.12],
};

const PARTS_WHEN_BROKEN = 0.45;
const PARTS_WHEN_FALLEN = 0.3;
const LIES_WHEN_FALLEN = 0.85;

/** One roll sets the sag in every state, so a cable that hangs low when taut also hangs low when slack. */
export function sagIn(cable: Cable, state: State, sagScale: number): number {
  const { 0: least, 1: most } = SAG_BANDS[cable.state ?? state];
  const { line, style } = cable;
  const own = cable.sags?.[state] ?? cable.choice?.sag ?? line?.sag;
  return own ?? rollBetween((line ?? cable).hash, ROLL.sag, least, most) * (style?.sagScale ?? sagScale);
}

export function curveIn(cable: Cable, state: State, sagScale: number): Catenary {
  return cable.lies?.[state].curve ?? solveCatenary(cable.from.at, cable.to.at, sagIn(cable, state, sagScale));
}

export const damageRoll = (cable: Cable): number => roll(cable.hash, ROLL.damage);

export function formIn(cable: Cable, shown: State): Form {
  if (cable.lies) return cable.lies[shown].form;
  const state = cable.state ?? shown;
  const fate = cable.choice?.fate ?? cable.fate;
  if (state === "taut" || state === "slack" || fate === "hold") return "whole";
  if (fate === "break") return "parted";
  const damage = damageRoll(cable);
  if (state === "broken") return damage < PARTS_WHEN_BROKEN ? "parted" : "whole";
  if (cable.kind === "line") return "lying";
  return damage < PARTS_WHEN_FALLEN ? "parted" : damage < LIES_WHEN_FALLEN ? "lying" : "whole";
}

export const keepsTailAtFrom = (cable: Cable): boolean => roll(cable.hash, ROLL.tailEnd) < 0.5;
