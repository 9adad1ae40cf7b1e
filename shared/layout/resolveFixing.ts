import { ExpressionError, evaluate } from "../format/expression.ts";
import { LIMITS } from "../format/limits.ts";
import type { Amount, FixingKind, RecipeFixing } from "../format/recipe.ts";
import { hashText } from "../geometry/hash.ts";
import { add, addScaled, distance, length2, mix, type Vec3 } from "../geometry/vector.ts";

export type Parameters = ReadonlyMap<string, number>;

/** A fixing in its building's own frame. */
export interface LocalFixing {
  /** `part/fixing`. */
  id: string;
  hash: number;
  kind: FixingKind;
  at: Vec3;
  /** Where a bracket stands: the nearest point of the part's box, or `inset` behind that. On a surface, its mount. */
  root: Vec3;
  /** The way its wall looks, as a level unit vector; zero on top of a part, where cables may leave any way. */
  facing: Vec3;
  /** Its `root` is on a model's own surface. */
  isMounted: boolean;
  /** The entry that it was made from. A row makes several. */
  source: RecipeFixing;
}

interface PartBox {
  id: string;
  at: Vec3;
  size: Vec3;
  source?: { inset?: number; surface?: string };
}

export function evaluateAll(amounts: readonly Amount[], parameters: Parameters): Vec3 {
  const x = evaluate(amounts[0], parameters);
  const y = evaluate(amounts[1], parameters);
  const z = evaluate(amounts[2], parameters);
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > LIMITS.coordinate) {
    throw new ExpressionError(`[${x}, ${y}, ${z}] is over the limit of ${LIMITS.coordinate} m`);
  }
  return [x, y, z];
}

/** The first copy in a row or a repeat keeps the plain id, so links survive when a single fixing becomes a row. */
export const copyId = (id: string, index: number): string => (index === 0 ? id : `${id}#${index}`);

export function pointInBox({ at, size }: Omit<PartBox, "id">, { 0: x, 1: y, 2: z }: Vec3): Vec3 {
  return [at[0] + (x - 0.5) * size[0], at[1] + y * size[1], at[2] + (z - 0.5) * size[2]];
}

export function fractionsInBox({ at, size }: Omit<PartBox, "id">, [x, y, z]: Vec3): Vec3 {
  return [(x - at[0]) / size[0] + 0.5, (y - at[1]) / size[1], (z - at[2]) / size[2] + 0.5];
}

function facingOf(box: PartBox, p: Vec3): Vec3 {
  const x = p[0] - box.at[0];
  const z = p[2] - box.at[2];
  const outX = Math.abs(x) > box.size[0] / 2 - 1e-6 ? Math.sign(x) : 0;
  const outZ = Math.abs(z) > box.size[2] / 2 - 1e-6 ? Math.sign(z) : 0;
  const share = outX !== 0 && outZ !== 0 ? Math.SQRT1_2 : 1;
  return [outX * share, 0, outZ * share];
}

/** A service point that rises from low eaves leans out by more than this share of its rise. */
const LEAST_LEAN = 0.15;

/** On a real surface, a fixing looks the way that it stands off, unless that is mostly up or down. */
function facingAlong([x, y, z]: Vec3, kind: FixingKind): Vec3 {
  const level = length2(x, z);
  return level > Math.abs(y) * (kind === "service" ? LEAST_LEAN : 1) ? [x / level, 0, z / level] : [0, 0, 0];
}

function rootOf({ at, size }: PartBox, p: Vec3): Vec3 {
  return [
    Math.min(at[0] + size[0] / 2, Math.max(at[0] - size[0] / 2, p[0])),
    Math.min(at[1] + size[1], Math.max(at[1], p[1])),
    Math.min(at[2] + size[2] / 2, Math.max(at[2] - size[2] / 2, p[2])),
  ];
}

/** The fixings that one entry puts on a part: one, or a row. */
export function resolveFixing(source: RecipeFixing, box: PartBox, parameters: Parameters): LocalFixing[] {
  const offset = source.offset ? evaluateAll(source.offset, parameters) : ([0, 0, 0] as Vec3);
  const start = pointInBox(box, evaluateAll(source.at, parameters));
  let end = start;
  let gaps = 0;
  if (source.row) {
    end = pointInBox(box, evaluateAll(source.row.to, parameters));
    const spacing = evaluate(source.row.spacing, parameters);
    if (spacing <= 0) throw new ExpressionError(`a row's spacing must be more than 0, but is ${spacing}`);
    gaps = Math.round(distance(start, end) / spacing);
    if (gaps >= LIMITS.repeat) throw new ExpressionError(`a row is over the limit of ${LIMITS.repeat} fixings`);
  }
  const fixings: LocalFixing[] = [];
  for (let i = 0; i <= gaps; i++) {
    const id = `${box.id}/${copyId(source.id, i)}`;
    const base = gaps === 0 ? start : mix(start, end, i / gaps);
    const at = add(base, offset);
    const isMounted = box.source?.surface !== undefined;
    const facing = isMounted ? facingAlong(offset, source.kind) : facingOf(box, at);
    fixings.push({
      id,
      hash: hashText(id),
      kind: source.kind,
      at,
      root: isMounted ? base : addScaled(rootOf(box, at), facing, -(box.source?.inset ?? 0)),
      facing,
      isMounted,
      source,
    });
  }
  return fixings;
}
