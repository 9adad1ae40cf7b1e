// The types of `spanwright/three`. This file imports only three and its neighbours, so that its declarations stand alone.
import type { Object3D, Vector3 } from "three";
import type { CellDescription, ChoiceKey, RecipeDescription, StyleDescription } from "./descriptions.ts";
import type { LightBudget, LiveCables, Wind } from "./live.ts";

export type CellState = "taut" | "slack" | "broken" | "fallen";

/** What a game decides, frame by frame. */
export interface Play {
  /** Seconds of play, from 0. The same time gives the same picture. */
  time: number;
  /** Without power nothing sparks, pulses or glows. True by default. */
  powered?: boolean;
  /** Sparks trickle and their lights burn steadily. */
  reducedFlashing?: boolean;
  /** Metres from the camera at which cables begin to fade out; 180 by default. */
  drawDistance?: number;
  /** Metres from the camera at which live cables lose their hangers and sides; 70 by default. */
  detailDistance?: number;
  /** It blows on live cables. Give every cell the same. */
  wind?: Wind;
  /** In place of all the cell's own lights: its live ends' two, and its `glowLights`. */
  lightBudget?: LightBudget;
  /** How many more lights the cell may have, up to 16, for glowing cables near the camera. None by default. */
  glowLights?: number;
}

export interface SparkingEnd {
  /** The cable's id. */
  cable: string;
  /** In the world, wherever the cell has been put. */
  position: Vector3;
  /** It has one of the cell's two lights, or one of the light budget's. */
  light: boolean;
  /** It is throwing sparks at this play time. */
  burst: boolean;
}

/** A cell's seas, floaters, winches and dents. Points are in the cell's own coordinates. */
export interface SpanwrightHarbour {
  readonly winchIds: string[];
  /** The water's height as of the last `update`, or at `time`. Undefined where there is no sea. */
  heightAt(x: number, z: number, time?: number): number | undefined;
  /** A winch's load, to read or to add things to. */
  loadOf(winch: string): Object3D;
  /** A building that floats or dents, likewise. */
  propOf(building: string): Object3D;
  /** 1 pays out, -1 hauls in and 0 stops. */
  runWinch(winch: string, run: -1 | 0 | 1): void;
  /** Adds to the load's velocity. */
  pushLoad(winch: string, velocity: Vector3): void;
  /** An iron ball, by default of 30 kg and 0.3 m in radius. */
  throwBall(at: Vector3, velocity: Vector3, mass?: number, radius?: number): void;
  /** Takes out the dents that play has made. */
  mend(building: string): void;
  /** Forgets every input, ball and dent of play. Loads hang still until `time`, by default 0. */
  restart(time?: number): void;
}

/** Add it to a scene, and call `update` before each frame. */
export interface SpanwrightCell extends Object3D {
  state: CellState;
  readonly wireIds: string[];
  readonly harbour: SpanwrightHarbour;
  /** Whether its cables can be changed one by one. */
  isLive(): this is SpanwrightLiveCell;
  update(play: Play): void;
  /** As of the last `update`: for damage and sound. There are none without power. */
  liveEnds(): SparkingEnd[];
  /** A wire that is on carries pulses of light, while the cell has power. */
  setWireOn(id: string, on: boolean): void;
  isWireOn(id: string): boolean;
  /** Another cell, in the same state and place, that shares this one's geometry. Its harbour starts afresh. */
  clone(recursive?: boolean): this;
  /** Frees what the cell holds on the graphics card. */
  dispose(): void;
}

/** A cell from a `.live.json`, or one that was strung at load. */
export interface SpanwrightLiveCell extends SpanwrightCell, LiveCables<CellState> {
  /** Those of `liveEnds` that are within `radius` of a point, nearest first. */
  liveEndsNear(point: Vector3, radius: number): SparkingEnd[];
}

/** How to string a game's own objects. These are keys of a cell; by default "steampunk", at a mess of 0.6. */
export interface StringingOptions
  extends Partial<Pick<CellDescription, "style" | "mess" | "seed" | "state" | "streets" | "zones" | "cables">> {
  /** Rows of `wiring.json`, beside the six built-in styles. */
  styles?: readonly StyleDescription[];
}

/** An object in the form of a project's file. It is checked when it is used, and `version` may be left out. */
export interface Described {
  id: string;
  [key: string]: unknown;
}

/** What `stringCell` takes. */
export interface Description {
  /** As in `cells/*.json`. */
  cell: CellDescription;
  /** As in `recipes/*.json`: each kind of building's boxes and fixing points. */
  recipes: readonly RecipeDescription[];
  /** Rows of `wiring.json`, beside the six built-in styles. */
  styles?: readonly StyleDescription[];
}

/** A description whose keys are checked only when it is used. */
export interface CellSource {
  cell: Described;
  recipes: readonly Described[];
  styles?: readonly Described[];
}

/**
 * `unknown` if TypeScript knows too little of a description to judge it, and otherwise `never`. It takes a choice such
 * as `kind` for any text when that comes from a JSON file, or from a variable that has no type.
 */
export type IfLoose<Value> = Value extends readonly (infer Item)[]
  ? IfLoose<Item>
  : Value extends object
    ? string extends keyof Value
      ? unknown
      : {
          [Key in keyof Value]-?: Key extends ChoiceKey
            ? string extends Value[Key] | (Value[Key] extends readonly (infer Item)[] ? Item : never)
              ? unknown
              : never
            : IfLoose<Value[Key]>;
        }[keyof Value]
    : never;
