// The types of `spanwright/three`. This file imports only three, so that its declarations stand alone.
import type { Object3D, Vector3 } from "three";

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
}

export interface SparkingEnd {
  /** The cable's id. */
  cable: string;
  /** In the world, wherever the cell has been put. */
  position: Vector3;
  /** It has one of the cell's two lights. */
  light: boolean;
  /** It is throwing sparks at this play time. */
  burst: boolean;
}

/** Add it to a scene, and call `update` before each frame. */
export interface SpanwrightCell extends Object3D {
  state: CellState;
  readonly wireIds: string[];
  update(play: Play): void;
  /** As of the last `update`: for damage and sound. There are none without power. */
  liveEnds(): SparkingEnd[];
  /** A wire that is on carries pulses of light, while the cell has power. */
  setWireOn(id: string, on: boolean): void;
  isWireOn(id: string): boolean;
  /** Frees what the cell holds on the graphics card. */
  dispose(): void;
}

/** An object in the form of a project's file. It is checked when it is used, and `version` may be left out. */
export interface Described {
  id: string;
  [key: string]: unknown;
}

export interface CellSource {
  /** As in `cells/*.json`. */
  cell: Described;
  /** As in `recipes/*.json`: each kind of building's boxes and fixing points. */
  recipes: readonly Described[];
  /** Rows of `wiring.json`, beside the six built-in styles. */
  styles?: readonly Described[];
}
