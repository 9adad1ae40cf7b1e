import { addScaled } from "../geometry/vector.ts";
import { KIND } from "../shader/layout.ts";
import { linearColor } from "./color.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import { directionAlong, lengthOf, stationAlong } from "./stations.ts";
import type { Station } from "./tube.ts";
import { addCylinder } from "./tube.ts";

/** Metres between clips. A very long stretch spreads them further apart. */
const CLIP_SPACING = 0.7;
const MOST_CLIPS = 200;
/** Metres before the far end that have none. */
const BARE_END = 0.15;
const HALF_WIDTH = 0.012;
const SIDES = 6;
const ZINC = linearColor("#74787f");

/**
 * The clips of a line that hugs at `gap` metres. Each is wide enough to reach the surface, whichever side that is on.
 * They are measured from the start, so that those of a bundle stand side by side.
 */
export function addClips(mesh: MeshBuilder, line: Station[], gap: number): void {
  const length = lengthOf(line);
  const spacing = Math.min(length, Math.max(CLIP_SPACING, length / MOST_CLIPS));
  mesh.kind = KIND.hanger;
  mesh.color = ZINC;
  for (let along = spacing / 2; along < Math.max(spacing, length - BARE_END); along += spacing) {
    const [station, forward] = [stationAlong(line, along), directionAlong(line, along)];
    mesh.motion = station;
    addCylinder(
      mesh,
      addScaled(station.at, forward, -HALF_WIDTH),
      addScaled(station.at, forward, HALF_WIDTH),
      Math.max(gap, 1.3 * station.radius),
      SIDES,
    );
  }
}
