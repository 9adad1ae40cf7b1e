// A kit is a style's cables, meshed straight in a few lengths. The live shader bends them onto each real cable.

/** What a piece of a kit stands for. `down` is a cable that has come down; `post` is a bracket that points up. */
export type KitSet = "hang" | "down" | "stub" | "hug" | "bracket" | "post";

/** The draws of one style: what shows from any distance, what only shows nearby, and sparks and halos. */
export const PASSES = ["core", "detail", "sprites"] as const;

export interface KitPiece {
  set: KitSet;
  length: number;
  /** The texel at which the shader finds it. */
  address: number;
  /** For each of `PASSES`, how many instances draw it. */
  chunks: [number, number, number];
}

export interface Kit {
  /** Within a set, from the shortest to the longest. */
  pieces: KitPiece[];
  /** Rows of `TEXTURE_WIDTH` texels, of four floats each. bakeKit.ts says what they hold. */
  texels: Float32Array<ArrayBuffer>;
}

/** Of hanging pieces, in metres. Each is about half as long again as the last, and a whole number of `DOWN_STEP`s. */
export const LENGTHS = [1.125, 1.875, 3, 4.5, 6.75, 9.75, 14.25, 21, 31.5];
export const TEXTURE_WIDTH = 512;
/** One instance draws this many pairs of triangles. */
export const CHUNK_QUADS = 32;
/** A piece is stretched or squeezed by no more than this before the next length is used. */
export const MOST_STRETCH = 1.23;
/** Metres. A stub that is no longer than this is drawn with its frayed end. */
export const LONGEST_STUB = 1.2;

/** Which part of a style a vertex belongs to. Cables differ in which parts they have. */
export const PART = { body: 0, strand: 1, strip: 2, hanger: 3, sparks: 4 } as const;

/** The piece that is nearest to a length, and how many of it, end to end, make that length up. */
export function fitPiece({ pieces }: Kit, set: KitSet, length: number): { piece: KitPiece; sections: number } {
  const own = pieces.filter((piece) => piece.set === set);
  const longest = own[own.length - 1];
  const sections = Math.max(1, Math.ceil(length / (longest.length * MOST_STRETCH)));
  return { piece: own.find((piece) => length / sections <= piece.length * MOST_STRETCH) ?? longest, sections };
}
