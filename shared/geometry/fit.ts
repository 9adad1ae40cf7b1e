import { AXES, type BaseBox, type Bounds, boundsOfBox, sizeOf } from "./bounds.ts";
import type { Vec3 } from "./vector.ts";

/** Takes a point p to `p * scale + shift`, axis by axis. */
export interface Fit {
  scale: Vec3;
  shift: Vec3;
}

/** Stretches `bounds` to fill a part's box. Along an axis where they are flat, they go in its middle. */
export function fitInto(bounds: Bounds, box: BaseBox): Fit {
  const [size, into] = [sizeOf(bounds), boundsOfBox(box)];
  const scale = AXES.map((axis) => (size[axis] > 1e-9 ? box.size[axis] / size[axis] : 1)) as Vec3;
  const middle = ({ min, max }: Bounds, axis: number): number => (min[axis] + max[axis]) / 2;
  return { scale, shift: AXES.map((axis) => middle(into, axis) - middle(bounds, axis) * scale[axis]) as Vec3 };
}

export const applyFit = ({ scale, shift }: Fit, p: Vec3): Vec3 => [
  p[0] * scale[0] + shift[0],
  p[1] * scale[1] + shift[1],
  p[2] * scale[2] + shift[2],
];
