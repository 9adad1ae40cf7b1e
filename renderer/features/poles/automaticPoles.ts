import { choosePole } from "../../../shared/edits/dressing.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import { makeFrame, toLocal, toWorld } from "../../../shared/geometry/frame.ts";
import type { Vec2, Vec3 } from "../../../shared/geometry/vector.ts";
import { roundPoint } from "../../../shared/geometry/vector.ts";
import { boxBoundsOf } from "../../../shared/layout/buildingBounds.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { buildingsById } from "../../../shared/layout/layout.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { choiceAbout } from "../../../shared/layout/poleChoices.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import { wrapYaw } from "../../../shared/things/building.ts";
import { unlockedSelection } from "../../editor/state/group.ts";
import { hitLine, mayBeInReach } from "../../editor/tools/hitTest.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";

export function automaticPole(id: string, layout: Layout): PlacedBuilding | undefined {
  const pole = buildingsById(layout).get(id);
  return pole?.automatic ? pole : undefined;
}

export const shaftOf = ({ frame, boxes, fixings }: PlacedBuilding): Vec3[] => [
  frame.at,
  toWorld(frame, [
    0,
    Math.max(1, ...fixings.map(({ local }) => local.at[1]), ...boxes.map(({ local }) => local.at[1] + local.size[1])),
    0,
  ]),
];

/** From afar a pole is thinner than the pointer, so it is hit by its axis as well as by its parts. */
export function poleUnder(input: PointerInput, layout: Layout): PlacedBuilding | undefined {
  const poles = layout.buildings.filter((each) => each.kind === "pole" && mayBeInReach(boxBoundsOf(each), input));
  if (poles.length === 0) return undefined;
  const owner = hitSurface(layout, input.ray)?.box?.owner;
  return owner?.kind === "pole" ? owner : hitLine(poles, (pole) => [shaftOf(pole)], input, layout);
}

/** Stands a pole at a place in plan. */
export function movePole(cellId: string, { id, source }: PlacedBuilding, [x, z]: Vec2): Edit {
  const { at, yaw } = source.station ?? source;
  const [onward, , aside] = roundPoint(toLocal(makeFrame(at, yaw), [x, 0, z]), 3);
  return choosePole(cellId, id, { shift: [onward, aside] });
}

export const turnPole = (cell: Cell, id: string, by: number): Edit =>
  choosePole(cell.id, id, { turn: wrapYaw((choiceAbout(cell.poles, id)?.turn ?? 0) + by) });

export const selectedPoleIds = (): string[] =>
  unlockedSelection().flatMap(({ kind, id }) => (kind === "pole" ? id : []));
