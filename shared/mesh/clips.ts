import { addScaled, clamp } from "../geometry/vector.ts";
import { KIND } from "../shader/layout.ts";
import { hugGap } from "../shapes/hug.ts";
import { linearColor } from "./color.ts";
import type { Dressing } from "./dressing.ts";
import { directionAlong, lengthOf, stationAlong } from "./stations.ts";
import type { Station } from "./tube.ts";
import { addCylinder } from "./tube.ts";

/** Metres between clips. A very long stretch spreads them further apart. */
const CLIP_SPACING = 0.7;
const MOST_CLIPS = 200;
const HALF_WIDTH = 0.016;
const ZINC = linearColor("#8d9299");

/** The clips of a piece that hugs. Each is wide enough to reach the surface, whichever side that is on. */
export function addClips(core: Station[], { mesh, style }: Dressing): void {
  const length = lengthOf(core);
  const count = clamp(Math.round(length / CLIP_SPACING), 1, MOST_CLIPS);
  mesh.kind = KIND.hanger;
  mesh.color = ZINC;
  for (let i = 0; i < count; i++) {
    const along = (length * (i + 0.5)) / count;
    const [station, forward] = [stationAlong(core, along), directionAlong(core, along)];
    mesh.motion = station;
    const radius = Math.max(hugGap(style.radius), 1.3 * station.radius);
    addCylinder(
      mesh,
      addScaled(station.at, forward, -HALF_WIDTH),
      addScaled(station.at, forward, HALF_WIDTH),
      radius,
      4,
    );
  }
}
