import { addScaled, cross, length2, scale, type Vec3 } from "../geometry/vector.ts";
import type { Mount } from "../mesh/cableArt.ts";
import type { InstanceMotion } from "../shader/instanced.ts";

/** What placing and counting a model need of its file. Lengths are shares of its height. */
export interface ArtFit {
  width: number;
  depth: number;
  triangles: number;
  /** If it is emissive: its emission, in linear RGB, summed over its area. */
  glow?: Vec3;
}

/** By their paths in the project. A file that could not be read is not here. */
export type ArtFits = ReadonlyMap<string, ArtFit>;

export type Quaternion = [number, number, number, number];

/** One copy of a model that is 1 high, with the middle of its top at the origin. */
export interface Instance extends Pick<Mount, "model" | "cable" | "along">, InstanceMotion {
  /** In the world. */
  at: Vec3;
  rotation: Quaternion;
  scale: Vec3;
}

export const TOP: Vec3 = [0.5, 1, 0.5];

/** The turn that takes the world's axes to these three. */
export function rotationOf(x: Vec3, y: Vec3, z: Vec3): Quaternion {
  const candidates: Quaternion[] = [
    [1 + x[0] - y[1] - z[2], y[0] + x[1], z[0] + x[2], y[2] - z[1]],
    [y[0] + x[1], 1 - x[0] + y[1] - z[2], z[1] + y[2], z[0] - x[2]],
    [z[0] + x[2], z[1] + y[2], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  // All four are the same turn, and the longest is the most exact. The margin settles ties alike in every engine.
  let best = 3;
  for (let i = 0; i < 3; i++) if (candidates[i][i] > candidates[best][best] + 0.01) best = i;
  const length = 2 * Math.sqrt(candidates[best][best]);
  return candidates[best].map((part) => part / length) as Quaternion;
}

/** On the ground a model lies on its broad side, with its underside on the surface. */
function gripOf({ rests, hook = TOP, turn = 0 }: Mount, { width, depth }: ArtFit): { hook: Vec3; turn: number } {
  if (!rests) return { hook, turn };
  return width < depth ? { hook: [0, hook[1], hook[2]], turn: -90 } : { hook: [hook[0], hook[1], 0], turn: 0 };
}

/** Undefined if the model is too wide for its place. */
export function instanceOf(mount: Mount, fit: ArtFit): Instance | undefined {
  const { model, cable, along, lit, phase, sway, jerk, size, up, front, room } = mount;
  const { hook, turn } = gripOf(mount, fit);
  const furthest = (share: number, extent: number): number => Math.max(share, 1 - share) * extent * size;
  if (length2(furthest(hook[0], fit.width), furthest(hook[2], fit.depth)) > room) return undefined;
  const angle = (turn * Math.PI) / 180;
  const z = addScaled(scale(front, Math.cos(angle)), cross(up, front), Math.sin(angle));
  const x = cross(up, z);
  let at = addScaled(mount.at, x, (0.5 - hook[0]) * fit.width * size);
  at = addScaled(at, up, (1 - hook[1]) * size);
  at = addScaled(at, z, (0.5 - hook[2]) * fit.depth * size);
  return { model, cable, along, lit, phase, sway, jerk, at, rotation: rotationOf(x, up, z), scale: [size, size, size] };
}

export function instancesOf(mounts: readonly Mount[], fits: ArtFits): Instance[] {
  return mounts.flatMap((mount) => {
    const fit = fits.get(mount.model);
    return (fit && instanceOf(mount, fit)) ?? [];
  });
}

export function byModel(instances: readonly Instance[]): Map<string, Instance[]> {
  const groups = new Map<string, Instance[]>();
  for (const instance of instances) {
    if (!groups.get(instance.model)?.push(instance)) groups.set(instance.model, [instance]);
  }
  return groups;
}
