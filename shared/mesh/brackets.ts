import type { Style } from "../format/style.ts";
import { addScaled, direction, distance, magnitude, type Vec3 } from "../geometry/vector.ts";
import { type Fixing, mountOf } from "../layout/placeBuilding.ts";
import { KIND } from "../shader/layout.ts";
import type { Cable } from "../stringing/cable.ts";
import { BRACKET_SHAPES, outOf, plainKnob } from "./bracketShapes.ts";
import type { Mount } from "./cableArt.ts";
import { linearColor } from "./color.ts";
import { type MeshBuilder, STILL } from "./meshBuilder.ts";
import { bracketMount } from "./mounts.ts";
import type { Seats } from "./nearBrackets.ts";

const UP: Vec3 = [0, 1, 0];
/** Metres from a bracket's root to its cable's end, so that the two give a direction. */
const LEAST_GAP = 0.01;

/** Those that have a bracket: one each, however many cables they hold. */
export function fixingsOf(cables: readonly Cable[]): Set<Fixing> {
  const fixings = new Set<Fixing>();
  for (const { from, to } of cables) {
    if (!from.bare) fixings.add(from);
    if (!to.bare) fixings.add(to);
  }
  return fixings;
}

/** Where a fixing's bracket meets its wall or pole. */
export function rootOf(fixing: Fixing): Vec3 {
  const [{ at, facing }, mount] = [fixing, mountOf(fixing)];
  if (distance(mount, at) >= LEAST_GAP) return mount;
  return addScaled(at, direction(mount, at, magnitude(facing) > 0 ? facing : UP), -LEAST_GAP);
}

export function seatsOf(fixings: ReadonlySet<Fixing>, origin: Vec3): Seats {
  const seats = new Float32Array(6 * fixings.size);
  let next = 0;
  for (const fixing of fixings) {
    for (const point of [rootOf(fixing), fixing.at]) for (let k = 0; k < 3; k++) seats[next++] = point[k] - origin[k];
  }
  return seats;
}

/** They stay when the cables fall. Gives the places of those that are models. */
export function addBrackets(mesh: MeshBuilder, fixings: Iterable<Fixing>, style: Style): Mount[] {
  const { kind, size, color } = style.bracket ?? { kind: "knob", size: 0.03 + style.radius, color: style.color };
  mesh.kind = KIND.hanger;
  mesh.color = linearColor(color);
  mesh.phase = 0;
  mesh.motion = STILL;
  const addShape = style.bracket ? BRACKET_SHAPES[kind] : plainKnob;
  const mounts: Mount[] = [];
  for (const fixing of fixings) {
    const [root, { at }] = [rootOf(fixing), fixing];
    addShape(mesh, { root, at, out: outOf(root, at), size });
    if (kind === "model") mounts.push(...bracketMount(style, mountOf(fixing), direction(root, at)));
  }
  return mounts;
}
