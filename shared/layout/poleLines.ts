import type { PoleLine } from "../format/dressing.ts";
import { LIMITS } from "../format/limits.ts";
import type { FixingKind, Recipe } from "../format/recipe.ts";
import { include, noBounds, sizeOf } from "../geometry/bounds.ts";
import { yawAlong } from "../geometry/frame.ts";
import { hashText, rollBetween } from "../geometry/hash.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import { add, direction, length2, lerp, normalize, planDistance, round } from "../geometry/vector.ts";
import { indexById, sortedById } from "../util/ids.ts";
import { times } from "../util/times.ts";
import type { Ground } from "./ground.ts";
import type { BuildingEntry, PlacedBuilding } from "./placeBuilding.ts";
import type { PoleYard } from "./poleChoices.ts";
import { standPole } from "./poleChoices.ts";
import { resolveRecipe } from "./resolveRecipe.ts";

/** A pole line where it stands. */
export interface PlacedLine {
  line: PoleLine;
  /** In order. One of them may be another line's or a street's, where this one branches from it. */
  poles: PlacedBuilding[];
}

/** Metres. A line that ends this near to another pole ends on that pole. */
export const SAME_POLE = 0.5;

export const stepsAlong = (a: Vec2, b: Vec2, every: number): number =>
  Math.ceil(length2(b[0] - a[0], b[1] - a[1]) / every - 1e-6);

export const countLinePoles = (lines: readonly PoleLine[]): number =>
  lines.reduce(
    (sum, { points, every }) =>
      points.reduce((count, p, i) => count + (i ? stepsAlong(points[i - 1], p, every) : 1), sum),
    0,
  );

/** Each of a line's points, and even steps between them. */
export function stationsOfLine({ points, every }: Pick<PoleLine, "points" | "every">): Vec2[] {
  const legs = points.slice(1).flatMap((b, i) => {
    const a = points[i];
    const steps = stepsAlong(a, b, every);
    return times(
      Math.max(0, steps),
      (step): Vec2 => [lerp(a[0], b[0], (step + 1) / steps), lerp(a[1], b[1], (step + 1) / steps)],
    );
  });
  return [points[0], ...legs];
}

/** The fixings that a pole's conductors run between. */
export function cupsOf<Cup extends { kind: FixingKind }>(fixings: readonly Cup[]): readonly Cup[] {
  const insulators = fixings.filter(({ kind }) => kind === "insulator");
  return insulators.length > 0 ? insulators : fixings;
}

/** Degrees to add to a line's heading, so that the arm lies across it whichever way the recipe was drawn. */
function armTurnOf(recipe: Recipe): number {
  const [width, , depth] = sizeOf(
    cupsOf(resolveRecipe(recipe).fixings).reduce((all, { at }) => include(all, at), noBounds()),
  );
  return width > depth + 1e-3 ? 90 : 0;
}

function entriesOf(line: PoleLine, recipe: Recipe, ground: Ground): BuildingEntry[] {
  const spots = stationsOfLine(line).map(([x, z]): Vec3 => [x, 0, z]);
  const last = spots.length - 1;
  const isLoop = last > 2 && planDistance(spots[0], spots[last]) < SAME_POLE;
  const armTurn = armTurnOf(recipe);
  return spots.map((here, index) => {
    const [before, after] = [spots[index - 1] ?? (isLoop ? spots[last - 1] : here), spots[index + 1] ?? here];
    const [arriving, leaving] = [direction(before, here, [0, 0, 0]), direction(here, after, [0, 0, 0])];
    const [dx, , dz] = normalize(add(arriving, leaving), arriving);
    const id = `@${line.id}-${index}`;
    const at: Vec3 = [here[0], ground(here[0], here[2]), here[2]];
    const entry = { id, recipe: recipe.id, at, yaw: round(yawAlong(dx, dz) + armTurn, 6), line: line.id };
    if (!line.lean) return entry;
    const tip = (rollBetween(hashText(id), 0, 0.25, 1) * line.lean * Math.PI) / 180;
    const way = rollBetween(hashText(id), 1, 0, 2 * Math.PI);
    return { ...entry, lean: [tip * Math.cos(way), tip * Math.sin(way)] };
  });
}

/**
 * Stands every line's poles, and those of streets that lines branch from. A placed building that has a pole's id
 * stands in for that pole.
 */
export function placeLines(
  lines: readonly PoleLine[],
  recipeOf: (line: PoleLine) => Recipe,
  placed: readonly PlacedBuilding[],
  yard: PoleYard,
  streetPoleAt: (at: Vec3) => PlacedBuilding | undefined,
): { lines: PlacedLine[]; poles: PlacedBuilding[] } {
  if (lines.length === 0 || countLinePoles(lines) > LIMITS.polesPerCell) return { lines: [], poles: [] };
  const standIns = indexById(placed.filter(({ id }) => id.startsWith("@")));
  const poles: PlacedBuilding[] = [];
  const joinable = placed.filter(({ kind }) => kind === "pole");

  function keep(pole: PlacedBuilding | undefined): PlacedBuilding | undefined {
    if (pole?.automatic) poles.push(pole);
    if (pole) joinable.push(pole);
    return pole;
  }
  const stand = (entry: BuildingEntry, recipe: Recipe): PlacedBuilding | undefined =>
    keep(standIns.get(entry.id) ?? standPole(entry, recipe, yard));
  const standEnd = (entry: BuildingEntry, recipe: Recipe): PlacedBuilding | undefined =>
    joinable.find(({ source }) => planDistance((source.station ?? source).at, entry.at) < SAME_POLE) ??
    keep(streetPoleAt(entry.at)) ??
    stand(entry, recipe);

  // The ends go last, so that a branch finds its pole whichever line's id sorts first.
  const begun = sortedById(lines).map((line) => {
    const recipe = recipeOf(line);
    const entries = entriesOf(line, recipe, yard.ground);
    return { line, recipe, entries, between: entries.slice(1, -1).map((entry) => stand(entry, recipe)) };
  });
  const whole = begun.map(({ line, recipe, entries, between }): PlacedLine => {
    const row = [standEnd(entries[0], recipe), ...between, standEnd(entries[entries.length - 1], recipe)];
    return { line, poles: row.filter((pole) => pole !== undefined).filter((pole, i, all) => pole !== all[i - 1]) };
  });
  return { lines: whole, poles: sortedById(poles) };
}
