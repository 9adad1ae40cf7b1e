import type { Bracket, Style } from "../format/style.ts";
import { toWorld } from "../geometry/frame.ts";
import { addScaled, distance, magnitude, normalize, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../level/placeBuilding.ts";
import { KIND } from "../shader/layout.ts";
import { linearColor } from "./color.ts";
import { type MeshBuilder, STILL } from "./meshBuilder.ts";
import { addCylinder, addTurned } from "./tube.ts";

/** `root` is on the wall or the pole, and `out` leads from there to `at`, where the cable ends. */
type Shape = (mesh: MeshBuilder, place: { root: Vec3; at: Vec3; out: Vec3; size: number }) => void;

const IRON = linearColor("#33353a");

function addArm(mesh: MeshBuilder, root: Vec3, at: Vec3, radius: number): void {
  if (distance(root, at) < radius) return;
  const { color } = mesh;
  mesh.color = IRON;
  addTurned(
    mesh,
    root,
    at,
    [
      [0, 1.8 * radius],
      [1, radius],
    ],
    3,
  );
  mesh.color = color;
}

const SHAPES: Record<Bracket["kind"], Shape> = {
  knob(mesh, { root, at, out, size }) {
    addTurned(
      mesh,
      root,
      addScaled(at, out, size),
      [
        [0, size],
        [1, 0],
      ],
      3,
    );
  },
  insulator(mesh, { root, at, size }) {
    const [foot, top] = [-0.5, 0.6].map((share) => addScaled(at, [0, 1, 0], share * size));
    addArm(mesh, root, addScaled(at, [0, 1, 0], -0.3 * size), 0.12 * size);
    addTurned(
      mesh,
      foot,
      top,
      [
        [0.1, 0],
        [0.12, 0.48 * size],
        [0.8, 0.26 * size],
        [1, 0],
      ],
      4,
    );
  },
  box(mesh, { root, at, out, size }) {
    addCylinder(mesh, root, addScaled(at, out, 0.1 * size), 0.7 * size, 4);
  },
  growth(mesh, { root, at, out, size }) {
    addTurned(
      mesh,
      root,
      addScaled(at, out, 0.5 * size),
      [
        [0, size],
        [0.4, 0.55 * size],
        [1, 0],
      ],
      5,
    );
  },
};

/** One for each fixing that holds a cable, however many it holds. They stay when the cables fall. */
export function addBrackets(mesh: MeshBuilder, fixings: Iterable<Fixing>, style: Style): void {
  const { kind, size, color } = style.bracket ?? { kind: "knob", size: 0.03 + style.radius, color: style.color };
  mesh.kind = KIND.hanger;
  mesh.color = linearColor(color);
  mesh.phase = 0;
  for (const { at, facing, owner, local } of fixings) {
    const root = toWorld(owner.frame, local.root);
    const out = normalize(subtract(at, root), magnitude(facing) > 0 ? facing : [0, 1, 0]);
    mesh.motion = STILL;
    SHAPES[kind](mesh, { root, at, out, size });
  }
}
