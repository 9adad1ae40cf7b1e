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
