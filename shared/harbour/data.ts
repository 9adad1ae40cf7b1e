import type { Wire } from "../format/cell.ts";
import type { Dent, Float, Sea, Winch } from "../format/harbour.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { findById } from "../util/ids.ts";
import { floatPose } from "./floater.ts";
import { fromPose, inPose, levelPose, type Pose } from "./pose.ts";
import type { Spring } from "./winch.ts";

/** A building that the harbour moves or dents, where it stands at rest. */
export interface Prop {
  id: string;
  at: Vec3;
  yaw: number;
  scale: Vec3;
  /** Its node in an exported .glb. */
  node?: string;
}

export type Floater = Prop & Float & { sea: string };
export type Dentable = Prop & Dent;
/** `at` is in the world, and the spring is the one at `length`. */
export type PlacedWinch = Winch & Spring;

/** A wire with a point on a floater. Its points are where they lie at rest. */
export interface Mooring extends Wire {
  points: Vec3[];
  /** For each point, the floater that carries it. */
  floaters: (string | null)[];
}

/** Everything that the harbour simulates, in world coordinates. A `.cell.json` has these same keys. */
export interface HarbourData {
  seas: Sea[];
  floaters: Floater[];
  winches: PlacedWinch[];
  dentables: Dentable[];
  moorings: Mooring[];
}

export const NO_HARBOUR: HarbourData = { seas: [], floaters: [], winches: [], dentables: [], moorings: [] };

export function poseAt({ floaters, seas }: HarbourData, prop: Prop, time: number): Pose {
  const floater = findById(floaters, prop.id);
  const sea = floater && findById(seas, floater.sea);
  return sea ? floatPose(floater, sea, time) : levelPose(prop);
}

/** Where a point that rests at `point` is now, if a floater carries it. */
export function carried(data: HarbourData, by: string | null | undefined, point: Vec3, time: number): Vec3 {
  const floater = findById(data.floaters, by ?? undefined);
  return floater ? fromPose(poseAt(data, floater, time), inPose(levelPose(floater), point)) : point;
}
