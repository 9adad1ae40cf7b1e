import { Box as BoxIcon } from "lucide-react";
import { changePart, removePart } from "../../../shared/edits/parts.ts";
import type { Part } from "../../../shared/format/recipe.ts";
import type { Box } from "../../../shared/layout/placeBuilding.ts";
import { hitBoxes } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { useView } from "../../editor/state/view.ts";
import { hitLine } from "../../editor/tools/hitTest.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { PartGizmo } from "./PartGizmo.tsx";
import { PartInspector } from "./PartInspector.tsx";
import { bodyDrag } from "./partDrags.ts";
import { edgesOf } from "./partEdges.ts";
import { boxWithHandles } from "./partHandles.ts";
import { allBoxes, copiesOf, faultOf, recipeOf, specimenOf } from "./specimen.ts";

/** A hidden part is hit by its outline, or anywhere that no visible part is under the pointer. */
function boxUnder(input: PointerInput, built: BuiltCell): Box | undefined {
  const boxes = allBoxes(specimenOf(built));
  const hidden = boxes.filter(({ local }) => !local.source.visible);
  const visible = boxes.filter(({ local }) => local.source.visible);
  const outlined = hitLine(hidden, ({ local }) => edgesOf(local), input, built.layout);
  return outlined ?? (hitBoxes(visible, input.ray) ?? hitBoxes(hidden, input.ray))?.box;
}

function detailOf({ id, shape, visible, collides, name }: Part, copies: number): string | undefined {
  if (copies !== 1) return `× ${copies}`;
  if (!visible) return collides ? "collision" : "hidden";
  return (name ?? id).toLowerCase().includes(shape) ? undefined : shape;
}

export const selectable: Selectable = {
  kind: "part",
  noun: "part",
  icon: BoxIcon,
  subjects: ["recipe"],
  order: 60,
  dragsOnceSelected: true,
  hitTest(input, built) {
    const box = boxUnder(input, built);
    return box && { kind: "part", id: box.local.source.id };
  },
  points({ id }, built) {
    if (useView.getState().subject?.kind !== "recipe" || !findById(recipeOf(built).parts, id)) return undefined;
    return copiesOf(built, id).flatMap(({ local }) => edgesOf(local).flat());
  },
  drag: ({ id }, input, built) => bodyDrag(built, id, input),
  rename: ({ id }, name, built) => changePart(recipeOf(built).id, id, { name }),
  remove: ({ id }, built) => removePart(recipeOf(built).id, id),
  outline: {
    title: "Parts",
    rows: (built) =>
      recipeOf(built).parts.map((part) => ({
        id: part.id,
        label: displayName(part),
        faulty: faultOf(specimenOf(built).resolved, part) !== undefined,
        detail: detailOf(part, copiesOf(built, part.id).length),
      })),
  },
  Inspector: PartInspector,
  Highlight({ selection, built, faint }) {
    const box = useView((view) => (faint ? undefined : boxWithHandles(built, view)));
    const lines = selection.flatMap(({ id }) => copiesOf(built, id)).flatMap(({ local }) => edgesOf(local));
    return (
      <>
        <Strokes lines={lines} color={highlightColor(faint)} width={faint ? 1.2 : 1.8} opacity={faint ? 0.55 : 0.9} />
        {box && <PartGizmo box={box} />}
      </>
    );
  },
};
