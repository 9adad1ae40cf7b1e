// Brackets as the cables' own mesh has them. Each fits inside its shape in nearBracketShapes.ts, which covers it nearby.
import type { Bracket } from "../format/style.ts";
import { addScaled, cross, direction, planDistance, type Vec3 } from "../geometry/vector.ts";
import { addBlock } from "./block.ts";
import { linearColor } from "./color.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import { addTurned, CONE, type Profile } from "./tube.ts";

/** `root` is on the wall or the pole, and `at` is where the cable ends. `out` is level on a wall, and up on a post. */
export interface Place {
  root: Vec3;
  at: Vec3;
  out: Vec3;
  size: number;
}

export type BracketShape = (mesh: MeshBuilder, place: Place) => void;

export const IRON = linearColor("#33353a");
/** In sizes below the cable's end: where an insulator's iron leaves the wall, and where it turns up. */
export const [IRON_FOOT, IRON_BEND] = [1, 0.74];
const PIN = 0.012;
const [UP, EAST]: Vec3[] = [
  [0, 1, 0],
  [1, 0, 0],
];

/** It stands on an arm or a roof. */
export const isPost = (root: Vec3, at: Vec3): boolean => at[1] - root[1] > planDistance(root, at);

export const outOf = (root: Vec3, at: Vec3): Vec3 =>
  isPost(root, at) ? UP : direction([root[0], 0, root[2]], [at[0], 0, at[2]], EAST);

/** Out of the surface, then two ways along it. On a wall, the second is up. */
export function axesOf({ out }: Place): [Vec3, Vec3, Vec3] {
  const over = out[1] > 0 ? EAST : UP;
  return [out, over, cross(out, over)];
}

// biome-ignore format: one profile a line
const PROFILES = {
  pin: [[0, 1.8], [1, 1]],
  bell: [[-0.43, 0, 0.1], [-0.47, 0.325, 0.8], [0.14, 0.165], [0.3, 0]],
  peg: [[0, 0.3, 0.7], [0.9, 0.28], [1, 0]],
  growth: [[0, 1.05, 0.45], [0.15, 0.6, 0.8], [0.6, 0.46], [1, 0]],
} satisfies Record<string, Profile>;

/** For a style that has no bracket, in three triangles. */
export const plainKnob: BracketShape = (mesh, { root, at, out, size }) =>
  addTurned(mesh, root, addScaled(at, direction(root, at, out), size), CONE, size, 3);

export const BRACKET_SHAPES: Record<Bracket["kind"], BracketShape> = {
  knob(mesh, { root, at, out, size }) {
    addTurned(mesh, root, addScaled(at, out, size), PROFILES.peg, size, 4);
  },
  insulator(mesh, { root, at, out, size }) {
    const { color } = mesh;
    addTurned(mesh, at, addScaled(at, UP, size), PROFILES.bell, size, 4);
    mesh.color = IRON;
    if (out[1] > 0) addTurned(mesh, root, at, CONE, 0.06 * size, 3);
    else {
      const bend = addScaled(at, UP, (0.03 - IRON_BEND) * size);
      addTurned(mesh, addScaled(root, UP, -IRON_FOOT * size), bend, CONE, 0.06 * size, 3);
      addTurned(mesh, bend, at, CONE, 0.05 * size, 3);
    }
    mesh.color = color;
  },
  box(mesh, place) {
    const { root, at, out, size } = place;
    addBlock(mesh, root, axesOf(place), [0.4 * size, 1.2 * size, 0.94 * size]);
    addTurned(mesh, root, addScaled(at, out, 0.05 * size), CONE, 0.15 * size, 3);
  },
  growth(mesh, { root, at, out, size }) {
    addTurned(mesh, root, addScaled(at, out, 0.5 * size), PROFILES.growth, size, 6);
  },
  // A pin joins the cable to the wall, whatever the model's shape, and even if its file is missing.
  model(mesh, { root, at, out }) {
    addTurned(mesh, root, addScaled(at, out, PIN), PROFILES.pin, PIN, 3);
  },
};
