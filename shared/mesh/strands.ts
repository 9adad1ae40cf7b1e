import type { Strand } from "../format/style.ts";
import { combine, roll, rollBetween } from "../geometry/hash.ts";
import { addScaled, clamp, cross, scale, type Vec3 } from "../geometry/vector.ts";
import { KIND } from "../shader/layout.ts";
import { addBody } from "./body.ts";
import { type Dressing, TRAIT } from "./dressing.ts";
import { directionAlong, evenly, lengthOf, refined, slice } from "./stations.ts";
import { addTube, type Station, stationAt } from "./tube.ts";

const STEPS_A_TURN = 4;
const STEPS_A_SWAG = 6;
/** Metres that a swag needs in order to droop in full. */
const SWAG_LENGTH = 4;
const MOST_STRIPS = 12;
const STRIP_SWELL = 1.5;
const NO_OFFSET: Vec3 = [0, 0, 0];

/** The way out from a cable that runs `forward`, turned by `angle` from `side` toward its top. */
function aroundCable(forward: Vec3, side: Vec3, angle: number): Vec3 {
  const way = cross(side, forward);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  for (let axis = 0; axis < 3; axis++) way[axis] = side[axis] * cos + way[axis] * sin;
  return way;
}

/** The way that a bundle spreads. It turns flat as it comes to rest. */
export function acrossBundle(forward: Vec3, tilt: number, { role, side }: Dressing): Vec3 {
  const angle = ((tilt * Math.PI) / 180) * (role === "hang" ? 1 : Math.abs(forward[1]));
  return aroundCable(forward, side, angle);
}

function strandLine(core: Station[], strand: Strand, own: number, dressing: Dressing): Station[] {
  const { role, space, side, style } = dressing;
  const length = lengthOf(core);
  const droops = strand.droop > 0 && role === "hang";
  const swags = clamp(1 + Math.floor(roll(own, 1) * strand.swags), 1, Math.ceil(length / 2));
  let line = droops ? evenly(core, swags * STEPS_A_SWAG + (swags === 1 ? 2 : 0)) : core;
  if (strand.coil > 0) line = refined(line, strand.pitch / STEPS_A_TURN);
  const start = rollBetween(own, 2, 0, 7);
  const radius = style.radius * strand.thickness;

  return line.map((station) => {
    let offset = NO_OFFSET;
    if (strand.offset !== 0 || strand.coil > 0) {
      const forward = directionAlong(core, station.along);
      const angle = start + (2 * Math.PI * station.along) / strand.pitch;
      if (strand.offset !== 0) offset = scale(acrossBundle(forward, strand.tilt, dressing), strand.offset);
      if (strand.coil > 0) offset = addScaled(offset, aroundCable(forward, side, angle), strand.coil);
    }
    if (droops) {
      const place = (station.along / length) * swags;
      const swag = Math.floor(place);
      const arch = 4 * (place - swag) * (1 - place + swag) * Math.min(1, length / swags / SWAG_LENGTH);
      const depth = strand.droop * arch * rollBetween(own, 10 + swag, 0.3, 0.9);
      // Swags lean to either side, so that strands cross.
      offset = addScaled(offset, side, depth * rollBetween(own, 20 + swag, -0.45, 0.45));
      offset[1] -= depth;
    }
    return stationAt(space.moved(station.at, offset, radius), radius, station);
  });
}

export function addStrands(core: Station[], dressing: Dressing): void {
  const { mesh, style, colors, hash, role } = dressing;
  style.strands.forEach((strand, index) => {
    const own = combine(hash, TRAIT.strands + index);
    const liesOnCore = strand.offset === 0 && strand.coil === 0 && (role !== "hang" || strand.droop === 0);
    if (liesOnCore || roll(own, 0) >= strand.share) return;
    mesh.kind = KIND.cable;
    mesh.color = colors.strands[index];
    addBody(strandLine(core, strand, own, dressing), strand.thickness < 1 ? 3 : style.sides, dressing);
  });
}

/** Sleeves of light. A cable that lies on the ground is dead, and has none. */
export function addStrips(core: Station[], { mesh, style: { glow, sides }, colors, hash, role }: Dressing): void {
  const own = combine(hash, TRAIT.strips);
  if (!glow || role === "lie" || role === "stub" || roll(own, 0) >= glow.share) return;
  mesh.kind = KIND.glowing;
  mesh.color = colors.strips[Math.floor(roll(own, 1) * colors.strips.length)];
  const end = lengthOf(core) - 0.3;
  let from = 0.3 + glow.gap * roll(own, 2);
  for (let i = 0; i < MOST_STRIPS && from < end - 0.2; i++) {
    const to = Math.min(end, from + glow.length * rollBetween(own, 3 + i, 0.6, 1.2));
    const sleeve = slice(core, from, to).map((on) => stationAt(on.at, on.radius * STRIP_SWELL, on));
    addTube(mesh, sleeve, sides);
    from = to + glow.gap;
  }
}
