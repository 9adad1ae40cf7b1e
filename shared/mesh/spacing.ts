import type { Hanger } from "../format/style.ts";
import { combine, roll, rollBetween } from "../geometry/hash.ts";

/** One place in a row of hangers. */
export interface Spot {
  /** From 0 to 1 along the row. */
  share: number;
  size: number;
  /** The source of its own rolls. */
  own: number;
}

/**
 * The places of a row of `count`. With `scatter` a wave runs along it: they crowd toward its crests, and are left
 * out of its troughs. `row` is the source of its rolls.
 */
export function spotsIn(row: number, count: number, { scatter, size }: Pick<Hanger, "scatter" | "size">): Spot[] {
  const wave = combine(row, -1);
  const rate = (2 * Math.PI) / rollBetween(wave, 0, 3, 5 + count / 2);
  const start = rollBetween(wave, 1, 0, 7);
  const spots: Spot[] = [];
  for (let i = 0; i < count; i++) {
    const own = combine(row, 3 + i);
    const angle = start + rate * i;
    if (count > 2 && -Math.cos(angle) > 1 - 0.55 * scatter) continue;
    const crowding = -Math.sin(angle) * Math.min(0.6 / rate, i + 0.2, count - i - 0.8);
    const place = i + 0.5 + scatter * (crowding + rollBetween(own, 5, -0.3, 0.3));
    spots.push({ share: place / count, size: size * (1 - 0.6 * scatter * roll(own, 6)), own });
  }
  return spots;
}
