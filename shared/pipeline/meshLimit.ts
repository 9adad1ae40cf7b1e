import { STATES } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import type { Style } from "../format/style.ts";
import { cableMesh } from "../mesh/cableMesh.ts";
import { triangleCount } from "../mesh/meshBuilder.ts";
import { shapeCable } from "../shapes/shapeCable.ts";
import { byId, type Cable } from "../stringing/cable.ts";
import type { Stringing } from "../stringing/stringing.ts";
import { memoize } from "../util/memo.ts";

const SAMPLE = 32;
/** No real style comes near this, so smaller cells need no sample. */
const MOST_TRIANGLES_A_CABLE = 10_000;

/** An id is a hash, so the first few by id are a fair sample. */
function sampleOf({ squares, routed }: Stringing): Cable[] {
  let sample: Cable[] = [];
  for (const cables of [...squares.map((square) => square.cables), ...routed]) {
    const last = sample[SAMPLE - 1];
    if (cables.length === 0 || (last && byId(last, cables[0]) < 0)) continue;
    sample = [...sample, ...cables.slice(0, SAMPLE)].sort(byId).slice(0, SAMPLE);
  }
  return sample;
}

const trianglesIn = memoize((_: Style) => new WeakMap<Cable, number[]>());

/** Judged from a sample, so that the refusal comes before the memory is spent. */
export function cablesAreOverLimit(stringing: Stringing, style: Style): boolean {
  const { count, layout } = stringing;
  if (count * MOST_TRIANGLES_A_CABLE <= LIMITS.cableTriangles) return false;
  const known = trianglesIn(style);
  const sample = sampleOf(stringing).map((cable) => {
    const triangles =
      known.get(cable) ??
      [STATES[1], STATES[3]].map((state) =>
        triangleCount(cableMesh([shapeCable(cable, state, layout, style)], cable.style ?? style, layout)),
      );
    known.set(cable, triangles);
    return triangles;
  });
  const mean = (state: number): number => sample.reduce((sum, triangles) => sum + triangles[state], 0) / sample.length;
  return Math.max(mean(0), mean(1)) * count > LIMITS.cableTriangles;
}
