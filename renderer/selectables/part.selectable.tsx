import { Box as BoxIcon } from "lucide-react";
import { SHAPE_NAMES } from "../../shared/edits/newParts.ts";
import { removePart } from "../../shared/edits/parts.ts";
import { displayName, findById } from "../../shared/format/ids.ts";
import type { Part } from "../../shared/format/recipe.ts";
import type { Box } from "../../shared/level/placeBuilding.ts";
import { hitBoxes } from "../../shared/level/surface.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { PartInspector } from "../panels/inspectors/PartInspector.tsx";
import { fixingUnder } from "../recipes/fixingUnder.ts";
import { PartGizmo } from "../recipes/PartGizmo.tsx";
import { bodyDrag, handleDrag } from "../recipes/partDrags.ts";
import { edgesOf } from "../recipes/partEdges.ts";
import { HANDLES, handleUnder } from "../recipes/partHandles.ts";
import { allBoxes, copiesOf, recipeOf, specimenOf } from "../recipes/specimen.ts";
import { SELECT_TOOL, type Selected, select, useView } from "../state/view.ts";
import { pickLine } from "../tools/picking.ts";
import type { PointerInput } from "../tools/tool.ts";
import { highlightColor } from "../viewport/looks.ts";
import { Strokes } from "../viewport/Strokes.tsx";
import type { Selectable } from "./selectable.ts";

/** Handles show on a part that is selected alone, and on the first of its copies. */
function boxWithHandles(scene: Scene, selection: readonly Selected[]): Box | undefined {
  return selection.length === 1 && selection[0].kind === "part" ? copiesOf(scene, selection[0].id).at(0) : undefined;
}

/** A hidden part is picked by its outline, or where nothing visible is. */
function boxUnder(input: PointerInput, scene: Scene): Box | undefined {
  const boxes = allBoxes(specimenOf(scene));
  const hidden = boxes.filter(({ local }) => !local.source.visible);
  const visible = boxes.filter(({ local }) => local.source.visible);
  const outlined = pickLine(hidden, ({ local }) => edgesOf(local), input, scene.layout);
  return outlined ?? (hitBoxes(visible, input.ray) ?? hitBoxes(hidden, input.ray))?.box;
}

function detailOf({ shape, visible, name }: Part, copies: number): string | undefined {
  if (copies !== 1) return `× ${copies}`;
  if (!visible) return "hidden";
  return name?.startsWith(SHAPE_NAMES[shape]) ? undefined : shape;
}

export const selectable: Selectable = {
  kind: "part",
  noun: "part",
  icon: BoxIcon,
  subjects: ["recipe"],
  // Its handles go before fixings. Its body gives way to them in `pick`.
  order: 15,
  pick(input, scene) {
    const selected = boxWithHandles(scene, useView.getState().selection);
    const handle = selected && handleUnder(input, selected);
    if (selected && handle) return { kind: "part", id: selected.local.source.id, point: HANDLES.indexOf(handle) };
    const box = fixingUnder(input, scene.layout) ? undefined : boxUnder(input, scene);
    return box && { kind: "part", id: box.local.source.id };
  },
  points({ id }, scene) {
    if (useView.getState().subject?.kind !== "recipe" || !findById(recipeOf(scene).parts, id)) return undefined;
    return copiesOf(scene, id).flatMap(({ local }) => edgesOf(local).flat());
  },
  drag({ kind, id, point }, input, scene) {
    if (point === undefined) return bodyDrag(scene, id, input);
    select({ kind, id });
    return handleDrag(scene, copiesOf(scene, id)[0], HANDLES[point], input);
  },
  remove: ({ id }, scene) => removePart(recipeOf(scene).id, id),
  outline: {
    title: "Parts",
    rows: (scene) =>
      recipeOf(scene).parts.map((part) => ({
        id: part.id,
        label: displayName(part),
        detail: detailOf(part, copiesOf(scene, part.id).length),
      })),
  },
  Inspector: PartInspector,
  Highlight({ selection, scene, faint }) {
    const box = useView((view) =>
      faint || view.tool !== SELECT_TOOL ? undefined : boxWithHandles(scene, view.selection),
    );
    const lines = selection.flatMap(({ id }) => copiesOf(scene, id)).flatMap(({ local }) => edgesOf(local));
    return (
      <>
        <Strokes lines={lines} color={highlightColor(faint)} width={faint ? 1.2 : 1.8} opacity={faint ? 0.55 : 0.9} />
        {box && <PartGizmo box={box} />}
      </>
    );
  },
};
