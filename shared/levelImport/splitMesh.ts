// A mesh that holds a whole street is taken apart into what stands apart, so that each house has its own box and role,
// and an edit to one restrings only what is near it.

import { type Affine, transformed } from "../geometry/affine.ts";
import { type Bounds, include, noBounds, sizeOf, unionOf } from "../geometry/bounds.ts";
import { combine } from "../geometry/hash.ts";
import { touchingSets } from "../geometry/touching.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { boundsOfSurfaces } from "../models/flatten.ts";
import type { Model, ModelSurface } from "../models/model.ts";
import { joinedSurfaces } from "../models/modelTriangles.ts";
import { groupedBy, JoinedSets } from "../util/groups.ts";

/** Metres, as are the lengths below. A narrower mesh is left whole. */
export const WIDEST_WHOLE = 24;
const GAP = 0.02;
/** What is still wider than this, and has this many triangles, is cut into squares. */
const [WIDEST_PIECE, MOST_TRIANGLES, SQUARE] = [128, 20_000, 64];
/** Things that are smaller than this are gathered by squares, so that litter is not thousands of objects. */
const LITTER = 2;

/** Some triangles, numbered across all of a model's surfaces. */
interface Piece {
  triangles: number[];
  bounds: Bounds;
}

const merged = (pieces: Piece[]): Piece => ({
  triangles: pieces.flatMap(({ triangles }) => triangles),
  bounds: unionOf(pieces.map(({ bounds }) => bounds)),
});

/** Joins the vertices that are in one place. A sharp edge or a seam in a texture stores them twice. */
function weld(positions: Float32Array, sets: JoinedSets): void {
  const bits = new Uint32Array(positions.buffer, positions.byteOffset, positions.length);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(positions.length))).fill(-1);
  const isSame = (p: number, q: number): boolean =>
    bits[p] === bits[q] && bits[p + 1] === bits[q + 1] && bits[p + 2] === bits[q + 2];
  for (let at = 0; at < bits.length; at += 3) {
    let slot = combine(combine(bits[at], bits[at + 1]), bits[at + 2]) & (table.length - 1);
    while (table[slot] >= 0 && !isSame(table[slot], at)) slot = (slot + 1) & (table.length - 1);
    if (table[slot] < 0) table[slot] = at;
    else sets.join(table[slot] / 3, at / 3);
  }
}

/** The triangles in the order of the model's surfaces, with each corner's place in the scene. */
function cornersOf(model: Model, toScene: Affine): { shells: Piece[]; cornerOf(triangle: number): Vec3 } {
  const { positions, indices } = joinedSurfaces(model.surfaces);
  const placeOf = (vertex: number): Vec3 =>
    transformed(toScene, [positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]]);
  const sets = new JoinedSets(positions.length / 3);
  weld(positions, sets);
  for (let i = 0; i < indices.length; i++) if (i % 3 > 0) sets.join(indices[i - 1], indices[i]);
  const shells = new Map<number, Piece>();
  for (let i = 0; i < indices.length; i += 3) {
    const key = sets.setOf(indices[i]);
    const shell = shells.get(key) ?? { triangles: [], bounds: noBounds() };
    shells.set(key, shell);
    shell.triangles.push(i / 3);
    for (let corner = i; corner < i + 3; corner++) include(shell.bounds, placeOf(indices[corner]));
  }
  return { shells: [...shells.values()], cornerOf: (triangle) => placeOf(indices[triangle * 3]) };
}

const squareOf = ([x, , z]: Vec3, side: number): string => `${Math.floor(x / side)} ${Math.floor(z / side)}`;
const widthOf = ({ bounds }: Piece): number => Math.max(sizeOf(bounds)[0], sizeOf(bounds)[2]);

/** The ground touches everything, and must not make it all one. */
function isSpread(piece: Piece): boolean {
  return widthOf(piece) > WIDEST_WHOLE && sizeOf(piece.bounds)[1] < widthOf(piece) / 8;
}

/** Some triangles of a surface, with only the vertices that they use. */
export function partOfSurface(surface: ModelSurface, triangles: readonly number[]): ModelSurface {
  const places = new Map<number, number>();
  const indices = new Uint32Array(triangles.length * 3).map((_, i) => {
    const vertex = surface.indices[triangles[Math.floor(i / 3)] * 3 + (i % 3)];
    const place = places.get(vertex) ?? places.size;
    if (place === places.size) places.set(vertex, place);
    return place;
  });
  const vertices = [...places.keys()];
  const pick = (all: Float32Array, width: number): Float32Array<ArrayBuffer> =>
    new Float32Array(vertices.length * width).map((_, i) => all[vertices[Math.floor(i / width)] * width + (i % width)]);
  const { positions, normals, uvs, colors, material } = surface;
  return {
    positions: pick(positions, 3),
    normals: normals && pick(normals, 3),
    uvs: uvs && pick(uvs, 2),
    colors: colors && pick(colors, 3),
    indices,
    material,
  };
}

function modelOfPiece(model: Model, { triangles }: Piece): Model {
  const sorted = Uint32Array.from(triangles).sort();
  let [first, next] = [0, 0];
  const surfaces = model.surfaces.flatMap((surface) => {
    const own: number[] = [];
    const end = first + surface.indices.length / 3;
    for (; next < sorted.length && sorted[next] < end; next++) own.push(sorted[next] - first);
    first = end;
    return own.length > 0 ? [partOfSurface(surface, own)] : [];
  });
  return { ...model, surfaces, bounds: boundsOfSurfaces(surfaces) };
}

/** The model's pieces, in its own coordinates. A model that is all one piece is given back as it is. */
export function splitMesh(model: Model, toScene: Affine): Model[] {
  const { shells, cornerOf } = cornersOf(model, toScene);
  const standing = touchingSets(
    shells.filter((shell) => !isSpread(shell)),
    ({ bounds }) => bounds,
    GAP,
  ).map(merged);
  const isLitter = ({ bounds }: Piece): boolean => Math.max(...sizeOf(bounds)) < LITTER;
  const litter = groupedBy(standing.filter(isLitter), ({ bounds }) => squareOf(bounds.min, SQUARE / 2));
  const cut = (piece: Piece): Piece[] =>
    widthOf(piece) > WIDEST_PIECE && piece.triangles.length > MOST_TRIANGLES
      ? [...groupedBy(piece.triangles, (triangle) => squareOf(cornerOf(triangle), SQUARE)).values()].map(
          (triangles) => ({ ...piece, triangles }),
        )
      : [piece];
  const pieces = [
    ...[...shells.filter(isSpread), ...standing.filter((piece) => !isLitter(piece))].flatMap(cut),
    ...[...litter.values()].map(merged),
  ];
  return pieces.length > 1 ? pieces.map((piece) => modelOfPiece(model, piece)) : [model];
}
