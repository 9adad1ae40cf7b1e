// The types of live cells. Points, directions and distances are in the world, wherever the cell has been put.
import type { Camera, Object3D, Ray, Vector3 } from "three";

export type CableForm = "whole" | "parted" | "lying";

export interface CablePiece {
  role: "hang" | "tail" | "stub" | "lie" | "hug";
  /** A `hang` runs from the cable's first end to its second. A tail and a stub start at their fixings. */
  points: Vector3[];
}

export interface CableHit {
  /** The cable's id. */
  cable: string;
  /** From 0 to 1, as `cut` and `pointOn` take it. */
  along: number;
  /** On the cable's centre line, as it is drawn. */
  point: Vector3;
  /** From the ray's origin, or the sphere's centre. */
  distance: number;
}

export interface CableLanding {
  cable: string;
  /** Where its live end has come to rest. */
  position: Vector3;
}

export interface Wind {
  /** The way that it blows. Its length does not matter. */
  direction: Vector3;
  /** The metres by which it pushes the middle of a cable: 0.1 is a breeze, and 1 a gale. */
  strength: number;
  /** How much that varies, from 0 to 1; 0.5 by default. */
  gusts?: number;
}

/** A fixed number of lights, shared by all the cells whose `play` names it. Add it to the scene. */
export interface LightBudget extends Object3D {
  /** Call it each frame, after the cells have been updated. */
  update(camera: Camera): void;
}

/** Gives the first point of the game's world that the line from one point to another meets, if any. */
export type CastRay = (from: Vector3, to: Vector3) => Vector3 | undefined;

/** Plain data, which `JSON.stringify` keeps whole. Godot's addon reads and writes the same. */
export interface SavedCell {
  version: number;
  [key: string]: unknown;
}

/** What a live cell can do that a baked one cannot. `State` is the names of the four states. */
export interface LiveCables<State> {
  readonly cableIds: string[];
  /** The game's own physics, on which cut cables come to rest. Without it they rest on what the export knows. */
  castRay: CastRay | undefined;
  /** Called from `update`, when the live end of a cut cable has come down. */
  onLanded: ((landing: CableLanding) => void) | undefined;

  formOf(id: string): CableForm;
  /** As they are now, without sway. */
  piecesOf(id: string): CablePiece[];
  /** Where a cable is drawn, from 0 to 1 along it, with sway, wind and blasts. */
  pointOn(id: string, along: number): Vector3;
  /** The first cable that a ray passes within `radius` of; by default 0.05 m, and up to 1,000 m away. */
  hitByRay(ray: Ray, far?: number, radius?: number): CableHit | undefined;
  /** The cables that a sphere touches, nearest first. */
  hitBySphere(centre: Vector3, radius: number): CableHit[];

  /** Cuts a cable from 0 to 1 along it; by default in the middle. Gives false if it was cut already. */
  cut(id: string, along?: number): boolean;
  mend(id: string): void;
  isCut(id: string): boolean;
  /** Gives one cable a state of its own. With `undefined` it follows the cell's again. */
  setCableState(id: string, state: State | undefined): void;
  stateOf(id: string): State;
  /** A cable without power does not spark, pulse or glow. */
  setCablePowered(id: string, powered: boolean): void;
  isCablePowered(id: string): boolean;

  /** Cuts each cable that a sphere touches where it is nearest to the centre. Gives the ids, as the next three do. */
  cutWithin(centre: Vector3, radius: number): string[];
  /** Mends the cut cables that are in a sphere, or would be if they were whole. */
  mendWithin(centre: Vector3, radius: number): string[];
  setStateWithin(centre: Vector3, radius: number, state: State | undefined): string[];
  setPoweredWithin(centre: Vector3, radius: number, powered: boolean): string[];
  /** Swings the cables within `radius` by up to `strength` metres; by default 1. They settle in four seconds. */
  blast(centre: Vector3, radius: number, strength?: number): void;

  /** The cell's state, its wires' switches, and all that has been done to single cables. */
  save(): SavedCell;
  /** Puts all of that back, at once and with nothing falling. */
  restore(saved: SavedCell): void;
}
