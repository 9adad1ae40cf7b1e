// Where a style's models hang on straight cables, for a game that strings its own. The addon's strung_art.gd bends them.
import type { Style } from "../format/style.ts";
import { round } from "../geometry/vector.ts";
import { type HungModel, modelsOn } from "../mesh/hungModels.ts";
import { LENGTHS } from "./kit.ts";
import { straightCable } from "./straightMeshes.ts";
import { partsOf } from "./styleParts.ts";

/** One of a style's rows of models. */
export interface KitRow {
  /** The roll that decides whether a cable has it, and the share of cables that do. */
  trait: number;
  share: number;
  /** For each of the kit's hanging pieces. */
  hung: Pick<HungModel, "model" | "hook" | "turn" | "along" | "size">[][];
}

export function kitRowsOf(style: Style): KitRow[] {
  const rows = partsOf(style).map(({ trait, share, alone }) => ({
    trait,
    share,
    hung: LENGTHS.map((length, seed) =>
      modelsOn(straightCable(length, seed), alone).map(({ model, hook, turn, along, size }) => ({
        model,
        hook,
        turn,
        along: round(along, 3),
        size: round(size, 3),
      })),
    ),
  }));
  return rows.filter(({ hung }) => hung.flat().length > 0);
}
