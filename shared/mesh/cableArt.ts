import type { ModelUse } from "../format/art.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { InstanceMotion } from "../shader/instanced.ts";
import type { MeshData } from "./meshBuilder.ts";
import type { Seats } from "./nearBrackets.ts";

/** The place of one model. It is found without the model's file, so meshing never waits for one. */
export interface Mount extends ModelUse {
  /** The id of its cable. A bracket has none. */
  cable?: string;
  /** Where it is on the whole cable, from 0 at `from` to 1 at `to`. It is the same in every state. */
  along: number;
  /** Where its hook is, in the world. */
  at: Vec3;
  /** The ways that the model's +Y and +Z point, before its `turn`. */
  up: Vec3;
  front: Vec3;
  /** Its height in metres. */
  size: number;
  /** Metres that are free round its upright axis. A wider model is left out. */
  room: number;
  /** It lies on its side, on a surface that `at` touches. */
  rests: boolean;
  /** Its cable carries power. */
  lit: boolean;
  /** Its cable's motion there, with `sway` in metres. */
  phase: number;
  sway: number;
  jerk: number;
}

/** A line that is drawn as links near the camera. */
export interface Chain {
  cable: string;
  style: string;
  radius: number;
  phase: number;
  /** Five numbers to a point: x, y and z in the world, then sway in metres, and jerk. */
  points: number[];
  /** In a live cell, how its middle gives to wind. */
  give?: InstanceMotion["give"];
}

/** What is drawn as instances beside a mesh of cables. It is plain data. */
export interface CableArt {
  mounts: Mount[];
  chains: Chain[];
  /** Of built-in brackets, which have more detail near the camera. */
  seats?: Seats;
}

export interface DressedMesh extends MeshData {
  /** Absent if there is none. */
  art?: CableArt;
}

export const withArt = (mesh: MeshData, art: CableArt): DressedMesh =>
  art.seats || art.mounts.length + art.chains.length > 0 ? { ...mesh, art } : mesh;
