import type { State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import type { Catenary } from "../geometry/catenary.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import type { Form } from "../stringing/states.ts";

// Files and shaders hold a form or a role as its place in these lists.
export const FORMS = ["whole", "parted", "lying"] as const satisfies Form[];
export const ROLES = ["hang", "tail", "stub", "lie", "hug", "bracket"] as const;
export type Role = (typeof ROLES)[number];

/** A piece that is not on its cable's hanging curve. A tail and a stub start at their fixings. */
export interface LaidPiece {
  role: Exclude<Role, "hang" | "bracket">;
  points: Vec3[];
}

export interface LiveShape {
  form: Form;
  /** The curve that it has, or would have if it hung whole. */
  curve: Catenary;
  /** Empty if it hangs on its curve. */
  pieces: LaidPiece[];
  /** Of a cell's live ends, the lowest ranks get the lights. */
  rank: number;
  /** For one that hangs from ties: how much of its sway each end has. */
  ties?: Vec2;
}

/** Free metres round a cable and below it, each at four places along it, packed by `packRoom`. */
export type Room = [around: number, below: number];

export interface LiveKnot {
  /** The id of the cable that it is on. */
  host: string;
  along: number;
}

/** All that a game knows of one cable. Points are measured from the cell's origin. */
export interface LiveCable {
  id: string;
  /** The source of its rolls for its looks. Its high half is its phase. */
  look: number;
  /** Its place in the cell's styles. */
  style: number;
  room: Room;
  /** At its first end and at its second, if either is tied to another cable. */
  knots?: (LiveKnot | undefined)[];
  shapeIn(state: State): LiveShape;
  /** The top of what lies under a point of its curve. */
  heightBeneath(point: Vec3): number;
}

export interface LiveBracket {
  style: number;
  /** On the wall or the pole. It is never the same point as `at`, so the two give a direction. */
  root: Vec3;
  at: Vec3;
}

export interface LiveCables {
  origin: Vec3;
  /** The cell's own comes first. */
  styles: Style[];
  cables: LiveCable[];
  brackets: LiveBracket[];
}

/** The height beneath a point that has nothing under it. */
export const NO_FLOOR = -100_000;

/** Room is counted in steps of this many metres, up to 63 of them. */
export const ROOM_STEP = 0.05;
export const MOST_ROOM = 63 * ROOM_STEP;
/** The shares of a cable at which its room is measured. */
export const ROOM_PLACES = [1 / 8, 3 / 8, 5 / 8, 7 / 8];

/** Six bits for each place, so that a 32-bit float holds all four. */
export const packRoom = (metres: readonly number[]): number =>
  metres.reduce((bits, each, i) => bits | (Math.min(63, Math.floor(each / ROOM_STEP + 1e-6)) << (6 * i)), 0);

export function roomAt(bits: number, share: number): number {
  const place = Math.min(3, Math.max(0, 4 * share - 0.5));
  const i = Math.min(2, Math.floor(place));
  const [before, after] = [(bits >> (6 * i)) & 63, (bits >> (6 * i + 6)) & 63];
  return ROOM_STEP * (before + (after - before) * (place - i));
}

export const reversedRoom = (bits: number): number =>
  [0, 1, 2, 3].reduce((turned, i) => turned | (((bits >> (6 * i)) & 63) << (18 - 6 * i)), 0);
