import type { Hit } from "../format/harbour.ts";
import type { Vec3 } from "../geometry/vector.ts";

export const PHYSICS_RATE = 120;

/** The small addition stops rounding error from putting a time on a step's boundary into the step before. */
export const physicsStepAt = (time: number): number => Math.floor(time * PHYSICS_RATE + 1e-6);

/** All that a player can do. Points are in world coordinates. */
export type HarbourInput =
  /** 1 pays out, -1 hauls in and 0 stops. */
  | { kind: "run"; winch: string; run: number }
  /** Adds to the load's velocity. */
  | { kind: "push"; winch: string; velocity: Vec3 }
  /** Draws the load toward a point, or lets it go. */
  | { kind: "hold"; winch: string; to: Vec3 | undefined }
  /** Carries the top of the rope to a point. */
  | { kind: "carry"; winch: string; to: Vec3 }
  | { kind: "ball"; at: Vec3; velocity: Vec3; mass: number; radius: number }
  /** Takes out the dents that play has made in a building. */
  | { kind: "mend"; building: string };

export type Quaternion = [number, number, number, number];

export interface BallView {
  at: Vec3;
  turn: Quaternion;
  radius: number;
}

export interface WinchView {
  id: string;
  top: Vec3;
  load: BallView;
  /** The rest length. */
  length: number;
  run: number;
  /** Newtons. */
  tension: number;
}

/** The state of the simulation at one time. */
export interface HarbourView {
  winches: WinchView[];
  balls: BallView[];
  /** By building. Each list is replaced, never changed. */
  hits: ReadonlyMap<string, readonly Hit[]>;
}
