// The `art` key of an exported cell. Games rely on it: see docs/art.md.

import type { State } from "../format/cell.ts";
import { round, roundPoint, type Vec3 } from "../geometry/vector.ts";
import type { Chain } from "../mesh/cableArt.ts";
import type { ArtFit, Instance, Quaternion } from "./instances.ts";
import type { Skin } from "./skin.ts";

/** x, y, z; the rotation's x, y, z, w; size; phase, sway, jerk, lit; the cable's index or -1; along. */
export type InstanceRow = number[];

export interface ArtFile {
  /** Each model and picture, with the node that holds it. `shadows` is true for a model that casts them. */
  files: (ArtFit & { path: string; node: string; shadows?: boolean })[];
  /** Those without a state are drawn in every state. */
  instances: { model: string; state?: State; rows: InstanceRow[] }[];
  /** For each style whose cables are not bare tubes. */
  skins: (Skin & { chains?: Record<State, Chain[]> })[];
}

export function rowOf(instance: Instance, cableIndex: number): InstanceRow {
  const { at, rotation, scale, phase, sway, jerk, lit, along } = instance;
  const turn = rotation.map((part) => round(part));
  const motion = [phase, round(sway, 3), round(jerk, 2), Number(lit)];
  return [...roundPoint(at, 3), ...turn, round(scale[1], 3), ...motion, cableIndex, round(along, 3)];
}

export function instanceOfRow(row: InstanceRow, model: string, cableIds: readonly string[]): Instance {
  const [size, phase, sway, jerk, lit, cable, along] = row.slice(7);
  const [at, rotation, scale] = [row.slice(0, 3) as Vec3, row.slice(3, 7) as Quaternion, [size, size, size] as Vec3];
  return { model, at, rotation, scale, phase, sway, jerk, lit: lit > 0, cable: cableIds[cable], along };
}
