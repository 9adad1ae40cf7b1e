import type { Cell } from "../format/cell.ts";
import type { RunPoint } from "../format/dressing.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";

/** The keys of a cell that are lists of things with ids. A group is no thing, but names some. */
export type ListKey = {
  [Key in keyof Cell]-?: NonNullable<Cell[Key]> extends { id: string }[] ? Key : never;
}[Exclude<keyof Cell, "groups">];

export type ThingIn<List extends ListKey> = NonNullable<Cell[List]>[number];

/** One motion, as it applies to each sort of coordinate. */
export interface Mover {
  /** The point keeps its height above the ground. */
  point(point: Vec3): Vec3;
  plan(point: Vec2): Vec2;
  /** Degrees turned. */
  yaw: number;
  /** Metres lifted, for what does not follow the ground. */
  rise: number;
}

/** Tests the id of a building or an automatic pole. */
export type BuildingTest = (buildingId: string) => boolean;

/** Where a point that is on a building is in the world, if that can be found. */
export type Locate = (point: RunPoint) => Vec3 | undefined;

/** How one kind of thing takes part in moving, copying and deleting. Every kind is listed in things.ts. */
export interface ThingKind<Thing> {
  /** As in "Move wire". It is also the `kind` by which the editor selects it. */
  noun: string;
  /** How many a cell can have. */
  most?: number;
  /** The cell has no key for it while there are none. */
  isOptional?: boolean;
  /** It covers the ground between its points, so a copy is put clear of it. */
  isArea?: boolean;
  /** Its own points in the world. Those that are on a building are left out, since they follow that. */
  points(thing: Thing): Vec3[];
  move(thing: Thing, mover: Mover): Thing;
  /** For what others can be attached to: a building's id, or the stem that its automatic poles' ids share. */
  holderId?(thing: Thing): string;
  /** Whether it comes along with some buildings without being selected. */
  isCarried?(thing: Thing, isTaken: BuildingTest): boolean;
  /** Detaches it from some buildings, in place. Gives undefined if it cannot exist without them. */
  letGo?(thing: Thing, isLeft: BuildingTest, locate: Locate): Thing | undefined;
  /** Moves its points that are in a building's own frame, when that building changes shape. */
  reseat?(thing: Thing, newPlaceOf: (buildingId: string, at: Vec3) => Vec3): Thing;
  /** Points its links at copies. `newIdOf` takes a building's id or a fixing's full id. */
  relink?(thing: Thing, newIdOf: (id: string) => string): Thing;
}
