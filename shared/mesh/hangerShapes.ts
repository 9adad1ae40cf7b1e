import type { Hanger } from "../format/style.ts";
import { rollBetween } from "../geometry/hash.ts";
import { addScaled, clamp, cross, normalize, scale, subtract, type Vec3 } from "../geometry/vector.ts";
import { KIND, PAPER_CODE, PAPER_RADIUS, radiusCode } from "../shader/layout.ts";
import { times } from "../util/times.ts";
import type { Dressing } from "./dressing.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import { stationAlong } from "./stations.ts";
import { acrossBundle } from "./strands.ts";
import { addTube, addTurned, type Profile, type Station, stationAt } from "./tube.ts";

/** Where one hanger goes. The builder already has its colour, its kind and the cable's motion there. */
export interface Hook {
  line: readonly Station[];
  station: Station;
  forward: Vec3;
  /** The way it hangs: down, or aside on a cable that is steep or on the ground. */
  drop: Vec3;
  size: number;
  hash: number;
}

/** Draws a hanger, and gives the centre of its halo if it should have one when it glows. */
type Shape = (mesh: MeshBuilder, hook: Hook, dressing: Dressing) => Vec3 | undefined;

const DARK: Vec3 = [0.012, 0.01, 0.008];
const BLACK: Vec3 = [0, 0, 0];

// biome-ignore format: one profile a line
const PROFILES = {
  paper: [[0, 0.16, 0.5], [0.1, 0.31, 0.75], [0.28, 0.42], [0.5, 0.46], [0.72, 0.42], [0.9, 0.31, 0.75], [1, 0.16, 0.5]],
  cord: [[0, 0.018], [1, 0.018]],
  collar: [[0, 0], [0, 0.185], [1, 0.2]],
  tassel: [[0, 0], [0.3, 0.032], [0.95, 0.055, 0.6], [1, 0, 0.3]],
  bead: [[0, 0], [0.25, 1], [0.75, 1], [1, 0]],
  clip: [[0, 0], [0.05, 1], [0.95, 1], [1, 0]],
  drop: [[0.55, 0.022], [0.8, 0.075], [0.93, 0.075], [1, 0]],
  ball: [[-0.5, 0], [-0.36, 0.36], [-0.11, 0.5], [0, 0.52], [0.11, 0.5], [0.36, 0.36], [0.5, 0]],
} satisfies Record<string, Profile>;

/** Thin parts are drawn as cable is, which keeps them unbroken from afar. */
function asCable(mesh: MeshBuilder): void {
  if (mesh.kind === KIND.hanger) mesh.kind = KIND.cable;
}

const pennant: Shape = (mesh, { line, station, drop, size }) => {
  const a = stationAlong(line, station.along - 0.4 * size);
  const b = stationAlong(line, station.along + 0.4 * size);
  const tip = stationAt(addScaled(station.at, drop, size), 0, station);
  const normal = normalize(cross(subtract(b.at, a.at), subtract(tip.at, a.at)));
  const flutter = drop[1] < -0.5 ? Math.min(1, size) : 0;
  const addCorner = (corner: Station, lit: Vec3): number => {
    mesh.motion = corner;
    mesh.code = mesh.kind === KIND.glowing ? radiusCode(1) : corner === tip ? flutter : 0;
    return mesh.vertex(corner.at, lit);
  };
  for (const face of [1, -1]) {
    // Cloth lets light through, so both faces lean toward the sky.
    const lit = normalize(addScaled([0, 0.9, 0], normal, face));
    mesh.triangle(addCorner(face > 0 ? a : b, lit), addCorner(face > 0 ? b : a, lit), addCorner(tip, lit));
  }
  return undefined;
};

const RIBS = PROFILES.paper.map((_, ring) => (PAPER_CODE + 2 * ring) / 255);

const lantern: Shape = (mesh, { station: { at }, drop, size }) => {
  const below = (share: number): Vec3 => addScaled(at, drop, share * size);
  const hasRibs = mesh.kind === KIND.glowing && size > 1.5 * PAPER_RADIUS;
  addTurned(mesh, below(0.24), below(0.96), PROFILES.paper, size, 12, hasRibs ? RIBS : undefined);
  mesh.kind = KIND.hanger;
  mesh.color = scale(mesh.color, 0.7);
  addTurned(mesh, below(1), below(1.38), PROFILES.tassel, size, 4);
  mesh.color = DARK;
  addTurned(mesh, at, below(0.19), PROFILES.cord, size, 3);
  addTurned(mesh, below(0.18), below(0.265), PROFILES.collar, size, 8);
  addTurned(mesh, below(1.02), below(0.935), PROFILES.collar, size, 8);
  return below(0.6);
};

const bead: Shape = (mesh, { station: { at, radius }, forward, size }) => {
  const start = addScaled(at, forward, -0.5 * size);
  addTurned(mesh, start, addScaled(at, forward, 0.5 * size), PROFILES.bead, radius + 0.26 * size, 5);
  return at;
};

const clip: Shape = (mesh, { station: { at, radius }, forward, size }, dressing) => {
  const across = acrossBundle(forward, dressing.style.strands[0]?.tilt ?? 0, dressing);
  addTurned(mesh, addScaled(at, across, -0.5 * size), addScaled(at, across, 0.5 * size), PROFILES.clip, 2 * radius, 4);
  return undefined;
};

const loop: Shape = (mesh, { station, forward, drop, size }) => {
  asCable(mesh);
  const ring = times(10, (i) => {
    const angle = (i * 2 * Math.PI) / 9;
    const below = addScaled(station.at, drop, 0.5 * size * (1 - Math.cos(angle)));
    return stationAt(addScaled(below, forward, 0.4 * size * Math.sin(angle)), 0.8 * station.radius, station);
  });
  addTube(mesh, ring, 3);
  return undefined;
};

const drip: Shape = (mesh, { station: { at, radius }, drop, size }) => {
  asCable(mesh);
  addTurned(mesh, at, addScaled(at, drop, size), [[0, (1.1 * radius) / size], ...PROFILES.drop], size, 4);
  return addScaled(at, drop, 0.87 * size);
};

const TENDRIL_STEPS = 6;

const tendril: Shape = (mesh, { station, forward, drop, size, hash }) => {
  asCable(mesh);
  const lean = rollBetween(hash, 0, -1.9, 1.9) * (drop[1] < -0.5 ? 1 : 0.2);
  const out = addScaled(scale(drop, Math.cos(lean)), cross(forward, drop), Math.sin(lean));
  const curl = rollBetween(hash, 1, 3, 5) * (hash & 1 ? 1 : -1);
  let { at } = station;
  const stem = times(TENDRIL_STEPS + 1, (i) => {
    const share = i / TENDRIL_STEPS;
    const angle = curl * (share ** 2 - 0.12);
    const step = (size / TENDRIL_STEPS) * (1.6 - 1.05 * share);
    if (i > 0) at = addScaled(addScaled(at, out, step * Math.cos(angle)), forward, step * Math.sin(angle));
    // Its tip lags behind the cable, so that it writhes.
    const motion = { along: station.along, sway: station.sway * (1 - 0.7 * share), jerk: station.jerk };
    const color = i === 0 ? station.color : undefined;
    return stationAt(at, clamp(0.8 * station.radius, 0.01, 0.07 * size) * (1 - share), motion, color);
  });
  addTube(mesh, stem, 3);
  return undefined;
};

const eye: Shape = (mesh, { station, forward, drop, size }) => {
  const centre = addScaled(station.at, drop, 0.2 * size);
  const ball = PROFILES.ball.map(({ 0: share, 1: radius }) =>
    stationAt(addScaled(centre, forward, share * size), radius * size, station, share === 0 ? BLACK : undefined),
  );
  addTube(mesh, ball, 6);
  return centre;
};

export const HANGER_SHAPES: Record<Exclude<Hanger["kind"], "model">, Shape> = {
  pennant,
  lantern,
  bead,
  clip,
  loop,
  drip,
  tendril,
  eye,
};
