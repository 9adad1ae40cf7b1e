import { inSequence } from "../../../shared/edits/edit.ts";
import { LEAST_SIZE, movePart, resizePart } from "../../../shared/edits/parts.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import { AXES, alongAxis, boundsOfBox } from "../../../shared/geometry/bounds.ts";
import { clamp, round, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Box } from "../../../shared/layout/placeBuilding.ts";
import { hitBoxes } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { alongLine, onPlane } from "../../editor/tools/rays.ts";
import type { Drag, PointerInput } from "../../editor/tools/tool.ts";
import { faceCentre, type PartHandle } from "./partHandles.ts";
import { allBoxes, copiesOf, leadingParts, partsAmong, recipeOf, specimenOf } from "./specimen.ts";

export const PART_STEP = 0.1;
/** Metres within which a moving face is drawn to the ground, or to a face of another part. */
const MAGNET = 0.12;

/** Rounds a travel along an axis, so that one of the `moving` faces meets another if any is near. Ctrl frees it. */
function snapper(built: BuiltCell, { local: { source } }: Box, axis: number, moving: number[]) {
  const others = allBoxes(specimenOf(built)).filter(
    ({ local }) => local.source !== source && local.source.collides && local.source.follows !== source.id,
  );
  const planes = [
    ...(axis === 1 ? [0] : []),
    ...others.map(boundsOfBox).flatMap(({ min, max }) => [min[axis], max[axis]]),
  ];
  const stops = planes.flatMap((plane) => moving.map((face) => plane - face));
  return (travel: number, { mod }: PointerInput): number => {
    if (mod) return round(travel, 2);
    const near = stops.filter((stop) => Math.abs(stop - travel) < MAGNET);
    return round(
      near.sort((a, b) => Math.abs(a - travel) - Math.abs(b - travel))[0] ?? Math.round(travel / PART_STEP) * PART_STEP,
    );
  };
}

function moveSnapper(built: BuiltCell, box: Box, axis: number) {
  const { min, max } = boundsOfBox(box);
  return snapper(built, box, axis, [min[axis], max[axis]]);
}

export function handleDrag(built: BuiltCell, box: Box, handle: PartHandle, press: PointerInput): Drag {
  const { kind, axis, side } = handle;
  const [recipeId, id] = [recipeOf(built).id, box.local.source.id];
  const root = faceCentre(box, handle);
  const start = alongLine(press.ray, root, axis);
  const snap = kind === "move" ? moveSnapper(built, box, axis) : snapper(built, box, axis, [root[axis]]);
  return editDrag(kind === "move" ? "Move part" : "Resize part", (input) => {
    const now = alongLine(input.ray, root, axis);
    if (now === undefined || start === undefined) return undefined;
    const travel = snap(now - start, input);
    if (kind === "move") return movePart(recipeId, id, alongAxis(axis, travel));
    return resizePart(
      recipeId,
      id,
      handle,
      clamp(travel * side, LEAST_SIZE - box.size[axis], LIMITS.size - box.size[axis]),
    );
  });
}

/** Slides the selected parts in the plane of the face that was pressed: a window along its wall, a house over the ground. */
export function bodyDrag(built: BuiltCell, id: string, press: PointerInput): Drag | undefined {
  const hit = hitBoxes(copiesOf(built, id), press.ray);
  if (!hit) return undefined;
  const isGrounded = Math.abs(hit.box.at[1]) < 1e-6 && Math.min(hit.box.size[0], hit.box.size[2]) > 0.5;
  const held = isGrounded ? 1 : (AXES.find((axis) => Math.abs(hit.normal[axis]) > 0.999) ?? 1);
  const parts = leadingParts(partsAmong(recipeOf(built)));
  const snaps = AXES.map((axis) => moveSnapper(built, hit.box, axis));
  return editDrag("Move part", (input) => {
    const now = onPlane(input.ray, hit.at, alongAxis(held));
    const by = now && (AXES.map((axis) => (axis === held ? 0 : snaps[axis](now[axis] - hit.at[axis], input))) as Vec3);
    return by && inSequence(...parts.map((part) => movePart(recipeOf(built).id, part.id, by)));
  });
}
