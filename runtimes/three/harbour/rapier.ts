import type { Vector } from "@dimforge/rapier3d-compat";
import type { Vec3 } from "../../../shared/geometry/vector.ts";

export type Rapier = typeof import("@dimforge/rapier3d-compat");

let loading: Promise<Rapier> | undefined;

/** Rapier is megabytes of WebAssembly, so it is fetched only once something has to be simulated. */
export function loadRapier(): Promise<Rapier> {
  loading ??= import("@dimforge/rapier3d-compat").then(async (rapier) => {
    await rapier.init();
    return rapier;
  });
  return loading;
}

export const toVector = ([x, y, z]: Vec3): Vector => ({ x, y, z });
export const toVec3 = ({ x, y, z }: Vector): Vec3 => [x, y, z];
