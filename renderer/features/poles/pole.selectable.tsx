import { UtilityPole } from "lucide-react";
import { removePole } from "../../../shared/edits/dressing.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { clamp } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { snapLength } from "../../editor/state/snapping.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { onLevel } from "../../editor/tools/groupDrag.ts";
import { alongLine } from "../../editor/tools/rays.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { Drag } from "../../editor/tools/tool.ts";
import { boxEdges } from "../../viewport/boxLines.ts";
import { highlightColor } from "../../viewport/looks.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { automaticPole, movePole, poleUnder, selectedPoleIds, shaftOf } from "./automaticPoles.ts";
import { PoleInspector } from "./PoleInspector.tsx";

function poleDrag(pole: PlacedBuilding, press: PointerInput, { cell, layout }: BuiltCell): Drag | undefined {
  const [foot, top] = shaftOf(pole);
  const height = clamp(foot[1] + (alongLine(press.ray, foot, 1) ?? 0), foot[1], top[1]);
  const grip = onLevel(press.ray, height);
  const poles = selectedPoleIds().flatMap((id) => automaticPole(id, layout) ?? []);
  if (!grip) return undefined;
  return editDrag(poles.length > 1 ? "Move poles" : "Move pole", ({ ray, mod }) => {
    const to = onLevel(ray, height);
    const [dx, dz] = [0, 2].map((axis) => snapLength((to ?? grip)[axis] - grip[axis], mod));
    return (
      to && inSequence(...poles.map((each) => movePole(cell.id, each, [each.frame.at[0] + dx, each.frame.at[2] + dz])))
    );
  });
}

export const selectable: Selectable = {
  kind: "pole",
  noun: "pole",
  icon: UtilityPole,
  subjects: ["cell"],
  order: 49,
  many: {
    title: "Automatic poles",
    ids: ({ layout }) => layout.buildings.flatMap(({ id, automatic }) => (automatic ? id : [])),
  },
  hitTest(input, { layout }) {
    const pole = poleUnder(input, layout);
    return pole?.automatic ? { kind: "pole", id: pole.id } : undefined;
  },
  points({ id }, { layout }) {
    const pole = automaticPole(id, layout);
    return pole && shaftOf(pole);
  },
  drag({ id }, press, built) {
    const pole = automaticPole(id, built.layout);
    return pole && poleDrag(pole, press, built);
  },
  remove: ({ id }, { cell, layout }) => removePole(cell.id, id, layout.buildings),
  Inspector: PoleInspector,
  Highlight({ selection, built, faint }) {
    const poles = selection.flatMap(({ id }) => automaticPole(id, built.layout) ?? []);
    const lines = poles.flatMap((pole) =>
      pole.frame.lean || pole.boxes.length === 0 ? [shaftOf(pole)] : pole.boxes.flatMap((box) => boxEdges(box)),
    );
    return <Strokes lines={lines} color={highlightColor(faint)} width={faint ? 1.2 : 1.8} />;
  },
};
