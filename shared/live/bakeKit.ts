// Lays a style's pieces out as the texels that liveShader.ts reads:
//   part    (kind, trait, share, reach) (first colour, colours, 0, 0); the first is at texel 0
//   colour  (red, green, blue, 0)
//   piece   (first near quad, quads, first far quad, quads) (first sprite quad, quads, length, give)
//   quad    its first vertex, counted from the quad's own texel, then the other three, counted from the first
//   vertex  (offset, along) (stray, lag) (normal, colour, code, kind + 4 upright + 8 turn + 128 part)
import type { Style } from "../format/style.ts";
import { clamp, type Vec3 } from "../geometry/vector.ts";
import { finish, mapped, type Steps } from "../util/steps.ts";
import { CHUNK_QUADS, type Kit, type KitPiece, LENGTHS, TEXTURE_WIDTH } from "./kit.ts";
import { type BakedPiece, bakeBracket, bakeCable, type KitVertex } from "./kitPieces.ts";
import { BATCH } from "./straightMeshes.ts";
import { partsOf } from "./styleParts.ts";

const STUB_LENGTH = 0.75;
/** Cables that have come down repeat a shorter piece, which keeps a kit small. */
const LONGEST_DOWN = 15;
/** A cable that hugs has close rings, so it is made of short pieces: with one clip, and with two. */
const HUG_LENGTHS = [0.7, 1.4];

/** Coarse numbers deflate well. Positions keep half a millimetre. */
const snapped = (value: number, steps = 2048): number => Math.round(value * steps) / steps + 0;
const inByte = (value: number): number => Math.round(255 * clamp(value, 0, 1));
const inBytes = (values: Vec3, toShare: (value: number) => number): number =>
  inByte(toShare(values[0])) | (inByte(toShare(values[1])) << 8) | (inByte(toShare(values[2])) << 16);
const shareOfNormal = (value: number): number => snapped(value, 16) / 2 + 0.5;

function addVertex(numbers: number[], vertex: KitVertex): void {
  const { offset, along, stray, lag, normal, color, code, kind, upright, turn, part } = vertex;
  const tags = kind + 4 * Number(upright) + 8 * turn + 128 * part;
  numbers.push(snapped(offset[0]), snapped(offset[1]), snapped(offset[2]), snapped(along));
  numbers.push(snapped(stray[0]), snapped(stray[1]), snapped(stray[2]), snapped(lag, 64));
  // The root of a colour spends its bits where the eye tells shades apart.
  numbers.push(inBytes(normal, shareOfNormal), inBytes(color, Math.sqrt), snapped(code), tags);
}

/** Two triangles that share an edge as a tube's do are one quad. A lone one repeats its last corner. */
function quadsOf(triangles: KitVertex[][]): KitVertex[][] {
  const quads: KitVertex[][] = [];
  for (let i = 0; i < triangles.length; i++) {
    const { 0: a, 1: b, 2: c } = triangles[i];
    const next = triangles[i + 1];
    const isPaired = next?.[0] === a && next[1] === c;
    quads.push([a, b, c, isPaired ? next[2] : c]);
    if (isPaired) i++;
  }
  return quads;
}

function* addQuads(numbers: number[], triangles: KitVertex[][]): Steps<[first: number, count: number]> {
  const quads = quadsOf(triangles);
  const addresses = new Map<KitVertex, number>();
  const addressOf = (vertex: KitVertex): number => {
    const address = addresses.get(vertex) ?? numbers.length / 4;
    if (address === numbers.length / 4) addVertex(numbers, vertex);
    addresses.set(vertex, address);
    return address;
  };
  const corners = yield* mapped(quads, BATCH, (quad) => quad.map(addressOf));
  const first = numbers.length / 4;
  for (const { 0: a, 1: b, 2: c, 3: d } of corners) numbers.push(a - numbers.length / 4, b - a, c - a, d - a);
  return [first, quads.length];
}

function* addPiece(
  numbers: number[],
  { set, length, give, near, far, farCount, sprites }: BakedPiece,
): Steps<KitPiece> {
  const nearQuads = yield* addQuads(numbers, near);
  const farQuads = far ? yield* addQuads(numbers, far) : [nearQuads[0], quadsOf(near.slice(0, farCount)).length];
  const spriteQuads = yield* addQuads(numbers, sprites);
  const address = numbers.length / 4;
  numbers.push(...nearQuads, ...farQuads, ...spriteQuads, length, give);
  const [all, core, sparks] = [nearQuads, farQuads, spriteQuads].map(([, count]) => Math.ceil(count / CHUNK_QUADS));
  return { set, length, address, chunks: [core, Math.max(0, all - core), sparks] };
}

export function* kitSteps(style: Style): Steps<Kit> {
  const parts = partsOf(style);
  const numbers: number[] = [];
  let palette = 2 * parts.length;
  for (const { kind, trait, share, reach, palette: colors } of parts) {
    numbers.push(kind, trait, share, reach, palette, colors.length, 0, 0);
    palette += colors.length;
  }
  for (const color of parts.flatMap((part) => part.palette)) numbers.push(...color, 0);

  const bakes = [
    ...LENGTHS.map((length, seed) => () => bakeCable(parts, "hang", length, seed)),
    ...LENGTHS.filter((length) => length < LONGEST_DOWN).map((length, i) => () => bakeCable(parts, "down", length, i)),
    ...HUG_LENGTHS.map((length) => () => bakeCable(parts, "hug", length, 0)),
    () => bakeCable(parts, "stub", STUB_LENGTH, 0),
    ...(["bracket", "post"] as const).map((set) => () => bakeBracket(style, set)),
  ];
  const pieces: KitPiece[] = [];
  for (const bake of bakes) {
    const baked = yield* bake();
    yield pieces.length / bakes.length;
    pieces.push(yield* addPiece(numbers, baked));
  }
  yield 1;
  const texels = new Float32Array(4 * TEXTURE_WIDTH * Math.ceil(numbers.length / 4 / TEXTURE_WIDTH));
  texels.set(numbers);
  return { pieces, texels };
}

export const bakeKit = (style: Style): Kit => finish(kitSteps(style));
