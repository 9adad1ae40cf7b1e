import type { Recipe, RecipeFixing } from "../format/recipe.ts";
import { segmentEnters } from "../geometry/solid.ts";
import { addScaled, distance, dot, lerp, round, roundPoint, scale, type Vec3 } from "../geometry/vector.ts";
import { isCoarse, partSolids } from "../layout/partSolids.ts";
import { type LocalFixing, resolveFixing } from "../layout/resolveFixing.ts";
import { type LocalPart, resolveRecipe } from "../layout/resolveRecipe.ts";
import { freeId } from "../util/freeId.ts";
import { CLEARANCE } from "./checks.ts";

/** Metres that a new fixing stands off its surface, so that cables clear the wall and its trim. */
export const STAND_OFF = 0.15;
export const ROW_SPACING = 1.2;
const BELOW_TOP = 0.35;
/** High enough for a drop to cross a street. */
const SERVICE_HEIGHT = 5.8;
/** A box that stands further than this from its model is a step of a roof, not a wall. */
export const LOOSE_FIT = 0.5;
const NARROWEST_WALL = 1.4;
/** A place this near to a fixing of its kind that looks the same way is already served. */
const SERVED_WITHIN = { wallTop: 2.2, service: 3, insulator: 0.5 };

const SIDES: { name: string; out: Vec3 }[] = [
  { name: "front", out: [0, 0, 1] },
  { name: "back", out: [0, 0, -1] },
  { name: "left", out: [-1, 0, 0] },
  { name: "right", out: [1, 0, 0] },
];

export interface Suggestion {
  /** The id of the part that it goes on. */
  part: string;
  fixing: RecipeFixing;
}

interface Candidate {
  part: LocalPart;
  /** The possible fixings for one place, best first. Taking one rules out the others that it overlaps. */
  choices: RecipeFixing[];
}

function onWall(part: LocalPart, { name, out }: (typeof SIDES)[number]): Candidate[] {
  const width = part.size[out[0] === 0 ? 0 : 2];
  const height = part.size[1];
  if (width < NARROWEST_WALL || part.slopes.length > 0) return [];
  const at = (along: number, y: number): Vec3 =>
    roundPoint(out[0] === 0 ? [along, y, (out[2] + 1) / 2] : [(out[0] + 1) / 2, y, along]);
  const offset = roundPoint(scale(out, STAND_OFF));
  const margin = Math.min(0.5, 0.5 / width);
  const stretches =
    part.source.shape === "cylinder"
      ? [[0.5, 0.5]]
      : [
          [0, 1],
          [0, 0.6],
          [0.4, 1],
          [0, 0.3],
          [0.7, 1],
          [0.5, 0.5],
        ];
  const tops = stretches.map((stretch): RecipeFixing => {
    const [from, to] = stretch.map((share) => at(lerp(margin, 1 - margin, share), 1));
    return {
      id: `${name}-top`,
      kind: "wallTop",
      at: from,
      offset: offset.with(1, -round(Math.min(BELOW_TOP, height / 2))) as Vec3,
      ...(stretch[0] < stretch[1] && { row: { to, spacing: ROW_SPACING } }),
    };
  });
  const level = Math.min(SERVICE_HEIGHT - part.at[1], height - 1.2) / height;
  const services = (part.source.shape === "cylinder" ? [0.5] : [0.2, 0.8]).map(
    (along): RecipeFixing => ({ id: `${name}-service`, kind: "service", at: at(along, level), offset }),
  );
  const isServiceLevel = level > 0 && part.at[1] < SERVICE_HEIGHT;
  return [
    { part, choices: tops },
    ...(isServiceLevel ? services.map((service) => ({ part, choices: [service] })) : []),
  ];
}

function onTop(part: LocalPart, recipe: Recipe): Candidate {
  const kind = ({ building: "wallTop", pole: "insulator", prop: "service" } as const)[recipe.kind];
  const one: RecipeFixing = { id: "top", kind, at: [0.5, 1, 0.5], offset: [0, STAND_OFF, 0] };
  const axis = part.size[0] > part.size[2] ? 0 : 2;
  if (kind !== "insulator" || part.size[axis] < 0.7) return { part, choices: [one] };
  const end = (share: number): Vec3 => [0.5, 1, 0.5].with(axis, share) as Vec3;
  return { part, choices: [{ ...one, at: end(0.08), row: { to: end(0.92), spacing: 0.7 } }, one] };
}

/**
 * Fixings for the places of a recipe that have none: in the open, high enough for a cable, and never buried.
 * `hasWall` says whether there is anything to fix to near a place, for boxes that only roughly fit a model.
 */
export function suggestFixings(recipe: Recipe, hasWall?: (at: Vec3) => boolean): Suggestion[] {
  const resolved = resolveRecipe(recipe);
  const solids = partSolids(resolved);
  const topOf = ({ at, size }: LocalPart): number => at[1] + size[1];
  // A bracket on a box that only outlines a model would float.
  const originals = solids
    .map(({ part }) => part)
    .filter((part) => part.id === part.source.id && !isCoarse(resolved, part));
  const highest = Math.max(0, ...originals.map(topOf));
  // A building that is too low for any cable still gets fixings, which follow it when it is made taller.
  const lowest = recipe.kind === "pole" ? highest * 0.8 : Math.min(CLEARANCE + 0.3, highest / 2);
  const present: LocalFixing[] = [...resolved.fixings];
  const suggestions: Suggestion[] = [];

  function isWanted({ at, facing, kind }: LocalFixing): boolean {
    if (hasWall && facing.some(Boolean) && !hasWall(at)) return false;
    const outward = facing.some(Boolean) ? addScaled(at, facing, 30) : at;
    const serves = (other: LocalFixing): boolean =>
      distance(other.at, at) <
      (other.kind === kind && dot(other.facing, facing) >= 0.5 * dot(facing, facing) ? SERVED_WITHIN[kind] : 0.4);
    return at[1] >= lowest && !present.some(serves) && !solids.some(({ solid }) => segmentEnters(solid, at, outward));
  }

  function consider({ part, choices }: Candidate): void {
    const copies = resolved.parts.filter(({ source }) => source === part.source);
    for (const choice of choices) {
      const made = copies.flatMap((copy) => resolveFixing(choice, copy, resolved.parameters));
      if (!made.every(isWanted)) continue;
      const taken = [
        ...part.source.fixings,
        ...suggestions.filter((each) => each.part === part.id).map(({ fixing }) => fixing),
      ];
      suggestions.push({ part: part.id, fixing: { ...choice, id: freeId(choice.id, taken) } });
      present.push(...made);
    }
  }

  const byHeight = originals.toSorted((a, b) => topOf(b) - topOf(a));
  if (recipe.kind === "building") {
    const wallArea = ({ size }: LocalPart): number => (size[0] + size[2]) * size[1];
    const walls = originals
      .filter(
        ({ size, source: { inset = 0 } }) => Math.max(size[0], size[2]) < 1_000 && (hasWall || inset <= LOOSE_FIT),
      )
      .sort((a, b) => wallArea(b) - wallArea(a));
    for (const part of walls) for (const side of SIDES) onWall(part, side).forEach(consider);
  }
  for (const part of byHeight) if (recipe.kind === "pole" || present.length === 0) consider(onTop(part, recipe));
  return suggestions;
}
