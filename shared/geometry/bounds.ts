import { roundPoint, subtract, type Vec3 } from "./vector.ts";

export const AXES = [0, 1, 2] as const;

/** An axis-aligned box. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** A box as a part gives it: by the centre of its base. */
export interface BaseBox {
  at: Vec3;
  size: Vec3;
}

const FAR = Number.POSITIVE_INFINITY;

export const noBounds = (): Bounds => ({ min: [FAR, FAR, FAR], max: [-FAR, -FAR, -FAR] });

/** Grows `bounds` in place. */
export function include(bounds: Bounds, min: Vec3, max: Vec3 = min): Bounds {
  for (let axis = 0; axis < 3; axis++) {
    if (min[axis] < bounds.min[axis]) bounds.min[axis] = min[axis];
    if (max[axis] > bounds.max[axis]) bounds.max[axis] = max[axis];
  }
  return bounds;
}

export const unionOf = (all: readonly Bounds[]): Bounds =>
  all.reduce((union, { min, max }) => include(union, min, max), noBounds());

export const sizeOf = ({ min, max }: Bounds): Vec3 => subtract(max, min);

export const boundsOfBox = ({ at, size }: BaseBox): Bounds => ({
  min: [at[0] - size[0] / 2, at[1], at[2] - size[2] / 2],
  max: [at[0] + size[0] / 2, at[1] + size[1], at[2] + size[2] / 2],
});

export const boxOfBounds = ({ min, max }: Bounds): BaseBox => ({
  at: roundPoint([(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2]),
  size: roundPoint(subtract(max, min)),
});

export const alongAxis = (axis: number, length = 1): Vec3 => [0, 0, 0].with(axis, length) as Vec3;
