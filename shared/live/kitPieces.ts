// Splits the mesher's straight cables into what the shader bends: each vertex as an offset from where it rides.

import type { Style } from "../format/style.ts";
import { combine, roll } from "../geometry/hash.ts";
import { add, addScaled, clamp, distance, dot, mix, scale, subtract, type Vec3 } from "../geometry/vector.ts";
import { KIND } from "../shader/layout.ts";
import type { Piece } from "../shapes/shapeCable.ts";
import { mapped, type Steps } from "../util/steps.ts";
import { type KitSet, PART } from "./kit.ts";
import { hangingWeight } from "./motion.ts";
import {
  BATCH,
  DOWN_STEP,
  HUG_STEP,
  loneBracket,
  lookOf,
  type StraightVertex,
  straightPiece,
  type Triangle,
  without,
} from "./straightMeshes.ts";
import type { StylePart } from "./styleParts.ts";

export interface KitVertex extends Pick<StraightVertex, "normal" | "color" | "code" | "kind" | "along"> {
  /** How far its strand wanders from the centre line there. Near a wall the shader lessens this. */
  stray: Vec3;
  /** From the strand to the vertex. A sprite has its number and corner in place of X. */
  offset: Vec3;
  /** Multiplies the cable's sway. */
  lag: number;
  /** It hangs straight down, however steep its cable is. */
  upright: boolean;
  /** Its place in `partsOf`. */
  part: number;
  /** 1 and up for a colour of its part's palette. */
  turn: number;
}

export interface BakedPiece {
  set: KitSet;
  length: number;
  /**
   * For a piece that is down, the metres that a ring may move to meet a corner. For one that hangs, how unevenly a
   * cable may stretch it, so that scattered hangers are not at the same places on every cable.
   */
  give: number;
  near: KitVertex[][];
  /** Absent if it is the start of `near`, which then has `farCount` triangles of it. */
  far?: KitVertex[][];
  farCount: number;
  sprites: KitVertex[][];
}

const MOST_WARP = 0.75;
const NOWHERE: Vec3 = [0, 0, 0];
const ROLE_OF = { hang: "hang", down: "tail", stub: "stub", hug: "hug" } satisfies Partial<
  Record<KitSet, Piece["role"]>
>;
const isSprite = (triangle: readonly { kind: number }[]): boolean => triangle[0].kind === KIND.spark;
const fromLine = ({ at, along }: StraightVertex): Vec3 => [at[0] - along, at[1], at[2]];

/** The middle of each of a tube's rings, as an offset from the straight line, in order. */
function ringsOf(triangles: Triangle[]): [along: number, middle: Vec3][] {
  const rings = new Map<number, Vec3[]>();
  for (const vertex of new Set(triangles.flat())) {
    if (vertex.kind === KIND.spark) continue;
    if (!rings.get(vertex.along)?.push(fromLine(vertex))) rings.set(vertex.along, [fromLine(vertex)]);
  }
  const middleOf = (ring: Vec3[]): Vec3 => scale(ring.reduce(add), 1 / ring.length);
  return [...rings].sort(([p], [q]) => p - q).map(([along, ring]) => [along, middleOf(ring)]);
}

function middleAt(rings: [number, Vec3][], along: number): Vec3 {
  const next = rings.findIndex(([at]) => at > along);
  if (next <= 0) return rings.at(next)?.[1] ?? NOWHERE;
  const [[from, before], [to, after]] = [rings[next - 1], rings[next]];
  return mix(before, after, (along - from) / (to - from));
}

/** Metres by which some triangles are below their cable, on average. */
function meanDrop(triangles: Triangle[], rings: [number, Vec3][]): number {
  let sum = 0;
  for (const [a, b, c] of triangles) sum += middleAt(rings, a.along)[1] - (a.at[1] + b.at[1] + c.at[1]) / 3;
  return sum / triangles.length;
}

function converted(triangles: Triangle[], convert: (vertex: StraightVertex) => KitVertex): Steps<KitVertex[][]> {
  const made: KitVertex[] = [];
  const once = (vertex: StraightVertex): KitVertex => {
    made[vertex.index] ??= convert(vertex);
    return made[vertex.index];
  };
  return mapped(triangles, BATCH, (triangle) => triangle.map(once));
}

export function* bakeCable(
  parts: StylePart[],
  set: keyof typeof ROLE_OF,
  length: number,
  seed: number,
): Steps<BakedPiece> {
  function* trianglesWith(change: Partial<Style>, kinds: readonly StylePart["kind"][]): Steps<KitVertex[][]> {
    const meshOf = ({ alone }: StylePart): Steps<Triangle[]> =>
      straightPiece({ ...alone, ...change }, ROLE_OF[set], length, seed);
    const bare = yield* meshOf(parts[0]);
    const sparks = set === "down" ? bare.filter(isSprite) : [];
    yield 0;
    const core = set === "stub" ? [] : ringsOf(bare);

    const found: KitVertex[][] = [];
    for (const [index, part] of parts.entries()) {
      if (!kinds.includes(part.kind)) continue;
      yield 0;
      const own =
        index === 1 ? sparks : yield* index === 0 ? without(bare, sparks) : without(yield* meshOf(part), bare);
      yield 0;
      const rings = part.kind === PART.strand ? ringsOf(own) : core;
      const upright = set === "hang" && part.kind === PART.hanger && meanDrop(own, rings) > 0.2 * part.reach;
      const first = Math.floor(roll(combine(lookOf(seed), part.trait), 1) * part.palette.length);
      const fromFirst = [...part.palette.slice(first), ...part.palette.slice(0, first)];
      yield 0;
      const triangles = yield* converted(own, (vertex) => {
        const stray = middleAt(rings, vertex.along);
        const offset = subtract(fromLine(vertex), stray);
        if (vertex.kind === KIND.spark) offset[0] = vertex.place;
        const weight = hangingWeight(vertex.along, length);
        const lag = set === "hang" && weight > 0.01 ? clamp(vertex.sway / weight, 0, 1) : 1;
        const turn = 1 + fromFirst.findIndex((color) => distance(color, vertex.color) < 1e-5);
        const { normal, color, code, kind, along } = vertex;
        return { normal, color, code, kind, along, stray, offset, lag, upright, part: index, turn };
      });
      found.push(...triangles);
    }
    return found;
  }

  const all = yield* trianglesWith({}, Object.values(PART));
  const near = all.filter((triangle) => !isSprite(triangle));
  const lasting = near.filter(([{ part }]) => parts[part].kind !== PART.hanger);
  const far =
    parts[0].alone.sides > 3
      ? (yield* trianglesWith({ sides: 3 }, [PART.body, PART.strand, PART.strip])).filter(
          (triangle) => !isSprite(triangle),
        )
      : undefined;
  yield 0;
  const rings = new Set(near.flatMap((triangle) => (triangle[0].part === 0 ? triangle.map(({ along }) => along) : [])));
  // Rings that are closer than the usual step follow a corner as they are, and would cross if they moved.
  const snap =
    set === "hug" ? HUG_STEP / 2 : set === "down" && rings.size <= length / DOWN_STEP + 1 ? DOWN_STEP / 2 : 0;
  const { hangers } = parts[0].alone;
  const scatter = hangers.length > 0 ? Math.min(...hangers.map((hanger) => hanger.scatter)) : 0;
  const give = set === "hang" ? MOST_WARP * scatter : snap;
  return { set, length, give, near, far, farCount: (far ?? lasting).length, sprites: all.filter(isSprite) };
}

const BRACKET_GAPS = [0.15, 0.4];

/** Made at two lengths, to tell how much each vertex follows the cable's end and how much the root. */
export function* bakeBracket(style: Style, set: "bracket" | "post"): Steps<BakedPiece> {
  const out: Vec3 = set === "post" ? [0, 1, 0] : [1, 0, 0];
  const short = yield* loneBracket(style, scale(out, BRACKET_GAPS[0]));
  const long = yield* loneBracket(style, scale(out, BRACKET_GAPS[1]));
  const moved = new Map(long.flat().map(({ index, at }) => [index, at]));
  const near = yield* converted(short, (vertex) => {
    const grown = short.length === long.length ? subtract(moved.get(vertex.index) ?? vertex.at, vertex.at) : NOWHERE;
    const along = clamp(dot(grown, out) / (BRACKET_GAPS[1] - BRACKET_GAPS[0]), 0, 1);
    const offset = addScaled(vertex.at, out, -along * BRACKET_GAPS[0]);
    return { ...vertex, along, offset, stray: NOWHERE, lag: 0, upright: true, part: 0, turn: 0 };
  });
  return { set, length: 1, give: 0, near, farCount: 0, sprites: [] };
}
