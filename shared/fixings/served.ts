import type { FixingKind } from "../format/recipe.ts";
import { dot, planDistance, type Vec3 } from "../geometry/vector.ts";

interface Place {
  kind: FixingKind;
  at: Vec3;
  facing: Vec3;
}

/** Metres along a wall between found fixings, at a density of 1. */
const SPACING = { wallTop: 1.15, service: 4, insulator: 1 };
/** Metres. A fixing serves all of its wall below it, and this much above. */
const SERVES_ABOVE = 1.5;
const ROW = 2 ** 15;

/** The stretches of wall that have a fixing already. */
export class Served {
  private readonly squares = new Map<number, Place[]>();
  private readonly density: number;
  /** Metres. No fixing serves further than this. */
  readonly reach: number;

  constructor(density: number) {
    this.density = density;
    this.reach = SPACING.service / density;
  }

  private squareOf(metres: number): number {
    return Math.floor(metres / this.reach / 2);
  }

  add(place: Place): void {
    const key = this.squareOf(place.at[0]) * ROW + this.squareOf(place.at[2]);
    if (!this.squares.get(key)?.push(place)) this.squares.set(key, [place]);
  }

  has({ kind, at, facing }: Place): boolean {
    const reach = SPACING[kind] / this.density;
    const serves = (other: Place): boolean =>
      other.kind === kind &&
      other.at[1] > at[1] - SERVES_ABOVE &&
      planDistance(other.at, at) < reach &&
      dot(other.facing, facing) > 0.6;
    const lastX = this.squareOf(at[0] + reach);
    const lastZ = this.squareOf(at[2] + reach);
    for (let x = this.squareOf(at[0] - reach); x <= lastX; x++) {
      for (let z = this.squareOf(at[2] - reach); z <= lastZ; z++) {
        if (this.squares.get(x * ROW + z)?.some(serves)) return true;
      }
    }
    return false;
  }
}
