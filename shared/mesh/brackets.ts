import type { Bracket, Style } from "../format/style.ts";
import { toWorld } from "../geometry/frame.ts";
import { addScaled, direction, distance, magnitude, type Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { KIND } from "../shader/layout.ts";
import type { Mount } from "./cableArt.ts";
import { linearColor } from "./color.ts";
import { type MeshBuilder, STILL } from "./meshBuilder.ts";
import { bracketMount } from "./mounts.ts";
import { addCylinder, addTurned, CONE, type Profile } from "./tube.ts";

/** `root` is on the wall or the pole, and `out` leads from there to `at`, where the cable ends. */
type Shape = (mesh: MeshBuilder, place: { root: Vec3; at: Vec3; out: Vec3; size: number }) => void;

const IRON = linearColor("#33353a");
const PIN = 0.012;
const UP: Vec3 = [0, 1, 0];

const ARM: Profile = [
  [0, 1.8],
  [1, 1],
];
const CUP: Profile = [
  [0.1, 0],
  [0.12, 0.48],
  [0.8, 0.26],
  [1, 0],
];
const GROWTH: Profile = [
  [0, 1],
  [0.4, 0.55],
  [1, 0],
];

function addArm(mesh: MeshBuilder, root: Vec3, at: Vec3, radius: number): void {
  if (distance(root, at) < radius) return;
  const { color } = mesh;
  mesh.color = IRON;
  addTurned(mesh, root, at, ARM, radius, 3);
  mesh.color = color;
}

const SHAPES: Record<Bracket["kind"], Shape> = {
  knob(mesh, { root, at, out, size }) {
    addTurned(mesh, root, addScaled(at, out, size), CONE, size, 3);
  },
  insulator(mesh, { root, at, size }) {
    addArm(mesh, root, addScaled(at, UP, -0.3 * size), 0.12 * size);
    addTurned(mesh, addScaled(at, UP, -0.5 * size), addScaled(at, UP, 0.6 * size), CUP, size, 4);
  },
  box(mesh, { root, at, out, size }) {
    addCylinder(mesh, root, addScaled(at, out, 0.1 * size), 0.7 * size, 4);
  },
  growth(mesh, { root, at, out, size }) {
    addTurned(mesh, root, addScaled(at, out, 0.5 * size), GROWTH, size, 5);
  },
  // A pin joins the cable to the wall, whatever the model's shape, and even if its file is missing.
  model(mesh, { root, at, out }) {
    addTurned(mesh, root, addScaled(at, out, PIN), ARM, PIN, 3);
  },
};

/** One for each fixing that holds a cable, however many it holds. They stay when the cables fall. Gives the places of those that are models. */
export function addBrackets(mesh: MeshBuilder, fixings: Iterable<Fixing>, style: Style): Mount[] {
  const { kind, size, color } = style.bracket ?? { kind: "knob", size: 0.03 + style.radius, color: style.color };
  mesh.kind = KIND.hanger;
  mesh.color = linearColor(color);
  mesh.phase = 0;
  mesh.motion = STILL;
  const addShape = SHAPES[kind];
  const mounts: Mount[] = [];
  for (const { at, facing, owner, local } of fixings) {
    const root = toWorld(owner.frame, local.root);
    const out = direction(root, at, magnitude(facing) > 0 ? facing : UP);
    addShape(mesh, { root, at, out, size });
    if (kind === "model") mounts.push(...bracketMount(style, root, out));
  }
  return mounts;
}
