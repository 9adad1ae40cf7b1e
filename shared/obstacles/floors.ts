import type { Vec3 } from "../geometry/vector.ts";
import { type Edge, edgeHeight, type Obstacles } from "./obstacles.ts";

/** The least upward share of a normal that can be stood on. */
export const GENTLE = 0.5;
/** Metres. Kerbs, steps and crates up to this height over the ground are part of it. */
export const LOW_THING = 1;

export interface Floor {
  y: number;
  /** Of what it is, or stands on. */
  use: Edge["use"];
}

/**
 * The highest thing to walk on that is under `ceiling`, at some metres along a section. That is the ground, a road, a
 * deck, or something low that stands on one. Where nothing is marked as ground, the lowest surface that looks up is.
 */
export function floorIn(edges: readonly Edge[], along: number, ceiling: number): Floor | undefined {
  const stack: (Floor & { up: number })[] = [];
  for (const edge of edges) {
    if (edge.from > along || edge.to < along || Math.abs(edge.up) < 0.01) continue;
    const y = edgeHeight(edge, along);
    if (y <= ceiling) stack.push({ y, use: edge.use, up: edge.up });
  }
  if (stack.length <= 1) return stack[0];
  stack.sort((p, q) => p.y - q.y);
  const base = stack.findLast(({ use }) => use !== "solid") ?? stack.find(({ up }) => up > 0) ?? stack[0];
  const top = stack.findLast(({ y, up }) => y > base.y && y <= base.y + LOW_THING && up >= GENTLE) ?? base;
  return { y: top.y, use: base.use };
}

/** Metres. It keeps a point on a round number off the seam between two tiles. */
const OFF_SEAM = 0.0013;

/** What there is to walk on at or below a point. Undefined over a hole in a level, or beyond its edge. */
export function floorBeneath(obstacles: Obstacles<unknown>, [x, y, z]: Vec3): Floor | undefined {
  const edges = obstacles.section([x, 0, z + OFF_SEAM], [x + 2 * OFF_SEAM, 0, z + OFF_SEAM], undefined, y);
  return floorIn(edges, OFF_SEAM, y);
}
