import { STATES } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Style } from "../format/style.ts";
import type { Layout } from "../level/layout.ts";
import { cableMesh } from "../mesh/cableMesh.ts";
import { triangleCount } from "../mesh/meshBuilder.ts";
import { shapeCable } from "../shapes/shapeCable.ts";
import type { Cable } from "../stringing/cable.ts";

const SAMPLE = 32;
/** No real style comes near this, so smaller cells need no sample. */
const MOST_TRIANGLES_A_CABLE = 10_000;

/** Judged from a sample, so that the refusal comes before the memory is spent. Sorted by id, the first few are a fair one. */
export function cablesAreOverLimit(cables: readonly Cable[], style: Style, layout: Layout): boolean {
  if (cables.length * MOST_TRIANGLES_A_CABLE <= LIMITS.cableTriangles) return false;
  const sample = cables.slice(0, SAMPLE);
  return [STATES[1], STATES[3]].some((state) => {
    const mesh = cableMesh(
      sample.map((cable) => shapeCable(cable, state, layout, style)),
      style,
      layout,
    );
    return (triangleCount(mesh) / sample.length) * cables.length > LIMITS.cableTriangles;
  });
}
