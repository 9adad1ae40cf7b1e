import type { Style } from "../format/style.ts";
import { toWorld } from "../geometry/frame.ts";
import { direction, magnitude, type Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { KIND } from "../shader/layout.ts";
import { BRACKET_SHAPES, plainKnob } from "./bracketShapes.ts";
import type { Mount } from "./cableArt.ts";
import { linearColor } from "./color.ts";
import { type MeshBuilder, STILL } from "./meshBuilder.ts";
import { bracketMount } from "./mounts.ts";

const UP: Vec3 = [0, 1, 0];

/** One for each fixing that holds a cable, however many it holds. They stay when the cables fall. Gives the places of those that are models. */
export function addBrackets(mesh: MeshBuilder, fixings: Iterable<Fixing>, style: Style): Mount[] {
  const { kind, size, color } = style.bracket ?? { kind: "knob", size: 0.03 + style.radius, color: style.color };
  mesh.kind = KIND.hanger;
  mesh.color = linearColor(color);
  mesh.phase = 0;
  mesh.motion = STILL;
  const addShape = style.bracket ? BRACKET_SHAPES[kind] : plainKnob;
  const cable = { radius: style.radius, color: linearColor(style.color) };
  const mounts: Mount[] = [];
  for (const { at, facing, owner, local } of fixings) {
    const root = toWorld(owner.frame, local.root);
    const out = direction(root, at, magnitude(facing) > 0 ? facing : UP);
    addShape(mesh, { root, at, out, size, cable });
    if (kind === "model") mounts.push(...bracketMount(style, root, out));
  }
  return mounts;
}
