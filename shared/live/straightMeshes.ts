// Asks the mesher that bakes for straight cables and lone brackets, so that a kit follows whatever it draws.
import { cellSchema } from "../format/cell.ts";
import { recipeSchema } from "../format/recipe.ts";
import type { Style } from "../format/style.ts";
import { solveCatenary } from "../geometry/catenary.ts";
import { combine } from "../geometry/hash.ts";
import { add, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { cableMesh } from "../mesh/cableMesh.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { siteBuilder } from "../pipeline/site.ts";
import { ALONG_PER_METRE, KIND, UV_BIAS } from "../shader/layout.ts";
import type { Piece } from "../shapes/shapeCable.ts";
import { type Cable, makeCable, ROLL } from "../stringing/cable.ts";
import { memoizeLast } from "../util/memoizeLast.ts";
import { mapped, type Steps } from "../util/steps.ts";
import { times } from "../util/times.ts";

/** A vertex of a cable that starts at the origin and runs along +X. */
export interface StraightVertex {
  /** Vertices that are shared have the same. */
  index: number;
  at: Vec3;
  normal: Vec3;
  color: Vec3;
  code: number;
  kind: number;
  /** Metres along the cable at which it rides. */
  along: number;
  /** A sprite's number and corner. */
  place: number;
  sway: number;
}
export type Triangle = [StraightVertex, StraightVertex, StraightVertex];

/** Metres between the rings of a cable that has come down. The shader moves each onto the nearest corner. */
export const DOWN_STEP = 0.375;
/** The same for one that hugs, whose corners are close to what it goes round. */
export const HUG_STEP = 0.07;
/** The mesher chooses its rings by how a line bends. Shrinking the bends and the tolerance alike keeps its choice. */
const FLATTENING = 1e-3;
const DEEPEST_SAG = 0.12;
const COARSEST = 0.02;
/** Far enough above the ground that nothing is pushed aside by it. */
const AIR = 20;

/** An empty level with two fixings. */
const bench = memoizeLast(() => {
  const fixings = [{ id: "hook", kind: "wallTop", at: [0.5, 1, 0.5] }];
  const parts = [{ id: "part", at: [0, 0, 0], size: [1, 1, 1], collides: false, fixings }];
  const recipe = recipeSchema.parse({ version: 1, id: "stand", kind: "prop", parts });
  const buildings = ["a", "b"].map((id) => ({ id, recipe: "stand", at: [0, 0, 0] }));
  const cell = cellSchema.parse({ version: 1, id: "bench", style: "steampunk", mess: 0, seed: 1, buildings });
  return siteBuilder()({ recipes: [recipe], styles: [] }, cell).layout;
});

/** How many vertices or triangles are handled between two pauses. */
export const BATCH = 200;

function* trianglesOf({ positions, normals, colors, uv0, indices }: MeshData, start: Vec3): Steps<Triangle[]> {
  const three = (from: Float32Array, at: number): Vec3 => [from[at], from[at + 1], from[at + 2]];
  yield 0;
  const vertices = yield* mapped(
    times(positions.length / 3, (i) => i),
    BATCH,
    (index): StraightVertex => {
      const at = subtract(three(positions, 3 * index), start);
      const [place, bits] = [uv0[2 * index] + UV_BIAS, uv0[2 * index + 1] + UV_BIAS];
      const kind = bits >> 10;
      const along = kind === KIND.spark ? at[0] : place / ALONG_PER_METRE;
      const [normal, color, code] = [three(normals, 3 * index), three(colors, 4 * index), colors[4 * index + 3]];
      return { index, at, normal, color, code, kind, along, place, sway: (bits & 1023) / 1023 };
    },
  );
  return times(
    indices.length / 3,
    (i): Triangle => [vertices[indices[3 * i]], vertices[indices[3 * i + 1]], vertices[indices[3 * i + 2]]],
  );
}

const keyOf = ([a, b, c]: Triangle): number =>
  [a, b, c].reduce((key, { at }, i) => key + (i + 1.37) * (at[0] + 97.1 * at[1] + 1013.7 * at[2]), a.kind);

/** What one mesh has that another lacks. */
export function* without(all: Triangle[], some: Triangle[]): Steps<Triangle[]> {
  const known = new Set(yield* mapped(some, BATCH, keyOf));
  const keys = yield* mapped(all, BATCH, keyOf);
  return all.filter((_, i) => !known.has(keys[i]));
}

function cableOf(seed: number): Cable {
  const [from, to] = bench().fixings;
  return makeCable(from, to, seed);
}

export function straightCable(length: number, seed: number): Cable {
  const cable = cableOf(seed);
  return { ...cable, to: { ...cable.to, at: add(cable.from.at, [length, 0, 0]) } };
}

export const lookOf = (seed: number): number => combine(cableOf(seed).hash, ROLL.look);

/** The triangles of one piece, without its brackets. The seed decides its rolls. */
export function* straightPiece(style: Style, role: Piece["role"], length: number, seed: number): Steps<Triangle[]> {
  bench();
  yield 0;
  const start: Vec3 = [0, role === "tail" ? Math.min(style.radius + 0.01, 0.12) : AIR, 0];
  const curve = solveCatenary(start, add(start, [length, 0, 0]), DEEPEST_SAG * style.sagScale * FLATTENING);
  const steps = role === "stub" ? 3 : Math.round(length / (role === "hug" ? HUG_STEP : DOWN_STEP));
  const zigzag = (i: number): number => (i % 2) * 10 * COARSEST * FLATTENING;
  const points = times(steps + 1, (i) => add(start, [(length * i) / steps, 0, zigzag(i)]));
  const flattened = { ...style, tolerance: Math.min(style.tolerance, COARSEST) * FLATTENING };
  const meshOf = (pieces: Piece[]): Steps<Triangle[]> =>
    trianglesOf(cableMesh([{ cable: cableOf(seed), form: "whole", curve, pieces }], flattened, bench()), start);
  const brackets = yield* meshOf([]);
  yield 0;
  return yield* without(yield* meshOf([{ role, points }]), brackets);
}

/** A bracket whose root is at the origin, and whose cable ends at `reach`. */
export function loneBracket(style: Style, reach: Vec3): Steps<Triangle[]> {
  const cable = cableOf(0);
  const root: Vec3 = [0, AIR, 0];
  const at = add(root, reach);
  const fixing: Fixing = { ...cable.from, at, local: { ...cable.from.local, at, root } };
  const shape = { cable: { ...cable, from: fixing, to: fixing }, curve: solveCatenary(at, at, 0), pieces: [] };
  return trianglesOf(cableMesh([{ ...shape, form: "whole" }], style, bench()), root);
}
