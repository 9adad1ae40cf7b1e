import type { Bracket } from "../format/style.ts";
import { addScaled, distance, mix, type Vec3 } from "../geometry/vector.ts";
import { KIND } from "../shader/layout.ts";
import { linearColor } from "./color.ts";
import { type MeshBuilder, STILL } from "./meshBuilder.ts";
import { addTube, addTurned, CONE, type Profile, sideAxis, stationAt } from "./tube.ts";

/** `root` is on the wall or the pole, and `out` leads from there to `at`, where the cable ends. */
interface Place {
  root: Vec3;
  at: Vec3;
  out: Vec3;
  size: number;
  cable: { radius: number; color: Vec3 };
}

export type BracketShape = (mesh: MeshBuilder, place: Place) => void;

const IRON = linearColor("#33353a");
const PIN = 0.012;
const UP: Vec3 = [0, 1, 0];

// biome-ignore format: one profile a line
const PROFILES = {
  pin: [[0, 1.8], [1, 1]],
  bell: [[0.2, 0, 0.1], [0, 0.42, 0.8], [0.58, 0.17, 0.4], [0.82, 0.28], [1, 0]],
  peg: [[0, 0.75, 0.5], [0.2, 0.36, 0.7], [0.8, 0.36], [0.92, 0.62], [1, 0]],
  wraps: [[0, 0.7, 0.4], [0.25, 1], [0.5, 0.8, 0.4], [0.75, 1], [1, 0.7, 0.4]],
  box: [[0, 0.62, 0.5], [0.6, 0.66], [0.68, 0.5], [0.72, 0.24, 0.15], [1, 0, 0.15]],
  growth: [[0, 1.1, 0.45], [0.15, 0.6, 0.8], [0.6, 0.46], [1, 0]],
} satisfies Record<string, Profile>;

// Each point of a loose end is a share of the way from the cable's end to the wall, then its way aside and down.
// biome-ignore format: one path a line
const ENDS = {
  shortLoop: [[0, 0.1, -0.1], [-0.1, 0.6, 1], [0.55, 0.8, 1.3], [1.5, 0.7, 0.3]],
  loop: [[0, 0, 0], [-0.35, 0.3, 0.9], [0, 0.6, 1.5], [0.6, 0.7, 1.45], [1.3, 0.6, 0.8]],
  tail: [[0, 0, 0], [0.1, 0.25, 0.3], [0.15, 0.2, 0.9], [0.05, 0.35, 1.5]],
} satisfies Record<string, Vec3[]>;
/** Metres, to a unit of those paths. */
const END_SIZE = 0.2;

const isOnWall = ({ out }: Place): boolean => Math.abs(out[1]) < 0.7;

/** The cable's own end: a drip loop that goes into the wall, or the tail of a knot. */
function addEnd(mesh: MeshBuilder, place: Place, path: Vec3[]): void {
  if (!isOnWall(place)) return;
  const { root, at, cable } = place;
  const side = sideAxis(root, at);
  // Both ends are hidden, so they come to points, which take half the triangles.
  const line = path.map(({ 0: inward, 1: aside, 2: down }, i) => {
    const point = addScaled(addScaled(mix(at, root, inward), side, aside * END_SIZE), UP, -down * END_SIZE);
    return stationAt(point, i === 0 || i === path.length - 1 ? 0 : Math.min(cable.radius, 0.02), STILL, cable.color);
  });
  mesh.kind = KIND.cable;
  addTube(mesh, line, 3);
  mesh.kind = KIND.hanger;
}

function inColor(mesh: MeshBuilder, color: Vec3, draw: () => void): void {
  const own = mesh.color;
  mesh.color = color;
  draw();
  mesh.color = own;
}

/** For a style that has no bracket, in three triangles. */
export const plainKnob: BracketShape = (mesh, { root, at, out, size }) =>
  addTurned(mesh, root, addScaled(at, out, size), CONE, size, 3);

export const BRACKET_SHAPES: Record<Bracket["kind"], BracketShape> = {
  knob(mesh, place) {
    const { root, at, out, size, cable } = place;
    addTurned(mesh, root, addScaled(at, out, size), PROFILES.peg, size, 6);
    const [from, to] = [addScaled(at, out, -0.4 * size), addScaled(at, out, 0.3 * size)];
    inColor(mesh, cable.color, () => addTurned(mesh, from, to, PROFILES.wraps, 0.36 * size + 1.5 * cable.radius, 5));
    addEnd(mesh, place, ENDS.tail);
  },
  insulator(mesh, place) {
    const { root, at, size } = place;
    const [foot, seat] = [addScaled(root, UP, isOnWall(place) ? -0.7 * size : 0), addScaled(at, UP, -0.1 * size)];
    if (distance(foot, seat) > 0.1 * size) inColor(mesh, IRON, () => addTurned(mesh, foot, seat, CONE, 0.2 * size, 3));
    addTurned(mesh, addScaled(at, UP, -0.55 * size), addScaled(at, UP, 0.4 * size), PROFILES.bell, size, 5);
    addEnd(mesh, place, ENDS.shortLoop);
  },
  box(mesh, place) {
    const { root, at, out, size } = place;
    addTurned(mesh, root, addScaled(at, out, 0.25 * size), PROFILES.box, size, 6);
    addEnd(mesh, place, ENDS.loop);
  },
  growth(mesh, { root, at, out, size }) {
    addTurned(mesh, root, addScaled(at, out, 0.5 * size), PROFILES.growth, size, 6);
  },
  // A pin joins the cable to the wall, whatever the model's shape, and even if its file is missing.
  model(mesh, { root, at, out }) {
    addTurned(mesh, root, addScaled(at, out, PIN), PROFILES.pin, PIN, 3);
  },
};
