import type { StretchKind } from "../format/dressing.ts";
import { trimmed } from "../geometry/polyline.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { mix, roundPoint } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import type { Box } from "../layout/placeBuilding.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { AT_END } from "./drapeBetween.ts";
import { HUG_REACH } from "./hug.ts";

/** Why a stretch of a run or a wire is not as it was asked to be. */
export interface Snag {
  reason: "blocked" | "buried" | "noSurface" | "noRoute";
  at: Vec3;
  /** The id of the part that is in the way. */
  part?: string;
}

/** Metres under the ground that still count as on it. */
const SUNK = 0.01;

/** The first place where a line passes into something, leaving out `spared` metres at each end. */
export function snagOn(
  points: readonly Vec3[],
  obstacles: Obstacles<Box>,
  ground: Ground,
  spared = AT_END,
): Snag | undefined {
  const inner = trimmed(points, spared);
  const [start] = inner;
  if (start && !ground.level && start[1] < ground(start[0], start[2]) - SUNK) return { reason: "buried", at: start };
  const hit = obstacles.hit(inner);
  if (!hit) return undefined;
  const isSolid = hit.part && (hit.part.local.source.surface ?? "solid") === "solid";
  return isSolid ? { reason: "blocked", at: hit.at, part: hit.part?.id } : { reason: "buried", at: hit.at };
}

/** Why no way was found for a stretch that hugs or drapes. */
export function snagOfRoute(kind: StretchKind, a: Vec3, b: Vec3, obstacles: Obstacles<Box>): Snag {
  const loose = kind === "hug" ? [a, b].find((end) => !obstacles.nearest(end, HUG_REACH)) : undefined;
  return loose
    ? { reason: "noSurface", at: loose }
    : { reason: "noRoute", at: obstacles.hit(trimmed([a, b], AT_END))?.at ?? mix(a, b, 0.5) };
}

export function describeSnag({ reason, at, part }: Snag): string {
  const place = `(${roundPoint(at, 2).join(", ")})`;
  switch (reason) {
    case "blocked":
      return `passes through ${part} at ${place}`;
    case "buried":
      return `goes under the ground at ${place}`;
    case "noSurface":
      return `is drawn straight, since it has no surface to hug at ${place}`;
    case "noRoute":
      return `is drawn straight, since no way was found past ${place}`;
  }
}
