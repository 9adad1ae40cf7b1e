import type { Dressing } from "./dressing.ts";
import { addTube, type Station } from "./tube.ts";

/** The shader carves a rope's strands out of its tube, which must be round enough to hold them. */
const ROPE_SIDES = 6;

/** A cable or one of its strands. A chain is a tube from afar, and its line is kept for the links near the camera. */
export function addBody(line: readonly Station[], sides: number, { mesh, art, cable, style }: Dressing): void {
  addTube(mesh, line, style.body === "rope" ? Math.max(sides, ROPE_SIDES) : sides);
  if (style.body !== "chain") return;
  art.chains.push({
    cable: cable.id,
    style: style.id,
    radius: line[line.length >> 1].radius,
    phase: mesh.phase,
    points: line.flatMap(({ at, sway, jerk }) => [...at, sway * style.sway, jerk]),
  });
}
