// Brackets in full detail, drawn as instances over those of the cables' mesh. The addon's art/near_brackets.gd does the same.
import type { Style } from "../format/style.ts";
import { addScaled, planDistance, snapped, subtract, type Vec3 } from "../geometry/vector.ts";
import { KIND, UV_BIAS } from "../shader/layout.ts";
import { memoize } from "../util/memo.ts";
import { isPost, outOf } from "./bracketShapes.ts";
import { MeshBuilder, type MeshData } from "./meshBuilder.ts";
import { addNearBracket, USUAL_GAP } from "./nearBracketShapes.ts";

/** Metres from the camera at which they have shrunk away, and the share of that at which they begin to. */
export const NEAR_REACH = 24;
export const NEAR_WHOLE = 0.9;
/** Of one style in one cell. Where there would be more, they reach less far. */
export const MOST_NEAR = 128;
/** Metres that the camera may move before those near it are found again. */
export const NEAR_SLACK = 1;

/** A vertex is its offset, normal and linear colour, then its share of the way from root to end, and its roughness. */
export const NEAR_STRIDE = 11;
export interface NearShape {
  vertices: Float32Array<ArrayBuffer>;
  indices: Int32Array<ArrayBuffer>;
}

/** One on a wall stands out along +X, and one on a post along +Y. */
export const MOUNTINGS = ["wall", "post"] as const;
export type NearShapes = Record<(typeof MOUNTINGS)[number], NearShape>;

/** Six numbers to a bracket, measured from the cell's origin: its root, and then the cable's end. */
export type Seats = Float32Array<ArrayBuffer>;

const ORIGIN: Vec3 = [0, 0, 0];
/** Metres from root to end: the usual, and another. */
const GAPS = [USUAL_GAP, 0.25];

/** One bracket, whose root is at the origin. */
export function nearBracketMesh(style: Style, at: Vec3): MeshData {
  const mesh = new MeshBuilder(ORIGIN);
  mesh.kind = KIND.hanger;
  addNearBracket(mesh, { root: ORIGIN, at, out: outOf(ORIGIN, at) }, style);
  return mesh.finish();
}

/** Made at two lengths, to tell how much each vertex follows the cable's end and how much the root. */
function shapeAlong(style: Style, axis: 0 | 1): NearShape {
  const out: Vec3 = [1 - axis, axis, 0];
  const [usual, longer] = GAPS.map((gap) => nearBracketMesh(style, addScaled(ORIGIN, out, gap)));
  const { positions, normals, colors, uv1 } = usual;
  const numbers: number[] = [];
  for (let i = 0; i < positions.length / 3; i++) {
    const share = snapped((longer.positions[3 * i + axis] - positions[3 * i + axis]) / (GAPS[1] - GAPS[0]), 64);
    for (let k = 0; k < 3; k++) numbers.push(snapped(positions[3 * i + k] - share * GAPS[0] * out[k], 4096));
    for (let k = 0; k < 3; k++) numbers.push(snapped(normals[3 * i + k], 16));
    for (let k = 0; k < 3; k++) numbers.push(snapped(colors[4 * i + k], 1024));
    numbers.push(share, snapped(((uv1[2 * i + 1] + UV_BIAS) >> 4) / 255, 32));
  }
  return { vertices: new Float32Array(numbers), indices: new Int32Array(usual.indices) };
}

export const nearShapesOf = memoize(
  (style: Style): NearShapes => ({ wall: shapeAlong(style, 0), post: shapeAlong(style, 1) }),
);

/** The radians about +Y by which a bracket's shape is turned, and the way from its root to its end in the shape's own axes. */
export function poseOf(root: Vec3, at: Vec3): { turn: number; gap: Vec3 } {
  if (isPost(root, at)) return { turn: 0, gap: subtract(at, root) };
  const [x, , z] = outOf(root, at);
  return { turn: Math.atan2(-z, x), gap: [planDistance(root, at), at[1] - root[1], 0] };
}

/** The brackets round an eye, and the metres within which none is left out until it has moved by the slack. */
export function seatsNear(lists: readonly Seats[], eye: Vec3): { near: Seats[]; reach: number } {
  const furthest = NEAR_REACH + NEAR_SLACK;
  const found: { seat: Seats; away: number }[] = [];
  for (const seats of lists) {
    for (let i = 0; i < seats.length; i += 6) {
      const squared = (seats[i] - eye[0]) ** 2 + (seats[i + 1] - eye[1]) ** 2 + (seats[i + 2] - eye[2]) ** 2;
      if (squared < furthest * furthest) found.push({ seat: seats.subarray(i, i + 6), away: Math.sqrt(squared) });
    }
  }
  const limit = found.length > MOST_NEAR ? found.sort((p, q) => p.away - q.away)[MOST_NEAR].away : furthest;
  return { near: found.slice(0, MOST_NEAR).map(({ seat }) => seat), reach: Math.max(0, limit - NEAR_SLACK) };
}
