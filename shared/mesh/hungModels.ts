import type { ModelUse, OtherModel } from "../format/art.ts";
import type { Hanger, Style } from "../format/style.ts";
import { combine, roll, rollBetween } from "../geometry/hash.ts";
import { distance } from "../geometry/vector.ts";
import { type Cable, lookOf } from "../stringing/cable.ts";
import { TRAIT } from "./dressing.ts";

/** A model on a cable, whatever state the cable is in. */
export interface HungModel extends ModelUse {
  /** From 0 at the cable's `from` to 1 at its `to`. */
  along: number;
  size: number;
  /** The side that it falls to: 1 or -1. */
  hand: number;
  byHand: boolean;
}

/** Of one row on one cable. A longer cable spreads them further apart. */
const MOST_IN_ROW = 64;
/** Metres that are left bare at each end. */
const MARGIN = 0.35;

/** A row's first model, then its others. */
export function modelsOfRow({ kind, model, hook, turn, weight, otherModels = [] }: Hanger): OtherModel[] {
  if (kind !== "model") return [];
  return model === undefined ? otherModels : [{ model, hook, turn, weight }, ...otherModels];
}

function pickByWeight(models: readonly OtherModel[], chance: number): OtherModel | undefined {
  let left = chance * models.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return models.find(({ weight = 1 }) => {
    left -= weight;
    return left < 0;
  });
}

function rowOn(chord: number, hanger: Hanger, row: number): HungModel[] {
  const models = modelsOfRow(hanger);
  if (models.length === 0 || roll(row, 0) >= hanger.share) return [];
  const length = chord - 2 * MARGIN;
  const count = Math.min(MOST_IN_ROW, Math.floor(length / hanger.every + roll(row, 2)));
  const hung: HungModel[] = [];
  for (let i = 0; i < count && length > 0; i++) {
    const own = combine(row, 3 + i);
    const picked = pickByWeight(models, roll(own, 8));
    if (!picked) continue;
    const { model, hook, turn, size = hanger.size } = picked;
    const metres = MARGIN + (length * (i + 0.5 + hanger.scatter * rollBetween(own, 5, -0.5, 0.5))) / count;
    hung.push({
      model,
      hook,
      turn,
      along: metres / chord,
      size: size * (1 - 0.6 * hanger.scatter * roll(own, 6)),
      hand: roll(own, 7) < 0.5 ? 1 : -1,
      byHand: false,
    });
  }
  return hung;
}

function hungByHand({ choice, from }: Cable): HungModel[] {
  return (choice?.hangers ?? []).map(({ model, hook, turn = 0, along, size }) => {
    // The entry may name the ends the other way round.
    const isReversed = choice?.from !== from.id;
    const placed = isReversed ? { along: 1 - along, turn: turn + 180 } : { along, turn };
    return { model, hook, ...placed, size, hand: 1, byHand: true };
  });
}

const NONE: readonly HungModel[] = [];
const isOfModels = ({ kind }: Hanger): boolean => kind === "model";

/** A style's rows make way for what was hung by hand. */
export function modelsOn(cable: Cable, { hangers }: Pick<Style, "hangers">): readonly HungModel[] {
  if (!cable.choice?.hangers && !hangers.some(isOfModels)) return NONE;
  const chord = distance(cable.from.at, cable.to.at);
  const hash = lookOf(cable);
  const byHand = hungByHand(cable);
  const isClear = ({ along, size }: HungModel): boolean =>
    byHand.every((other) => Math.abs(other.along - along) * chord > other.size + size / 2);
  const rows = hangers.flatMap((hanger, index) => rowOn(chord, hanger, combine(hash, TRAIT.hangers + index)));
  return [...byHand, ...rows.filter(isClear)];
}
