import { combine, rollBetween } from "../geometry/hash.ts";
import { addScaled, cross, normalize } from "../geometry/vector.ts";
import { KIND, SPRITE } from "../shader/layout.ts";
import { type Dressing, TRAIT } from "./dressing.ts";
import { directionAlong } from "./stations.ts";
import { addTurned, CONE, type Station, stationAt } from "./tube.ts";

const FILAMENTS = 3;
const HALO = 0.26;

/** The bare, splayed end of a stub, hot enough to be seen from across the street. */
export function addFray(line: Station[], { mesh, sprites, colors, hash, side }: Dressing): void {
  const tip = line[line.length - 1];
  const forward = directionAlong(line, tip.along);
  const over = cross(forward, side);
  const own = combine(hash, TRAIT.fray);
  const root = addScaled(tip.at, forward, -0.04);
  mesh.kind = KIND.glowing;
  mesh.color = colors.spark;
  for (let i = 0; i < FILAMENTS; i++) {
    const angle = (2 * Math.PI * (i + rollBetween(own, i, 0, 0.6))) / FILAMENTS;
    const way = normalize(addScaled(addScaled(forward, side, 0.6 * Math.cos(angle)), over, 0.6 * Math.sin(angle)));
    const end = addScaled(root, way, rollBetween(own, FILAMENTS + i, 0.22, 0.34));
    mesh.motion = tip;
    addTurned(mesh, root, end, CONE, Math.max(0.028, 0.8 * tip.radius), 3);
  }
  const station = stationAt(addScaled(tip.at, forward, 0.05), HALO, tip);
  sprites.push({ index: SPRITE.halo, phase: mesh.phase, station, color: mesh.color });
}
