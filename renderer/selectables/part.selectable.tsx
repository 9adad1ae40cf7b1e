import { Box as BoxIcon } from "lucide-react";
import { changePart, removePart } from "../../shared/edits/parts.ts";
import { displayName, findById } from "../../shared/format/ids.ts";
import type { Part } from "../../shared/format/recipe.ts";
import type { Box } from "../../shared/level/placeBuilding.ts";
import { hitBoxes } from "../../shared/level/surface.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { PartInspector } from "../panels/inspectors/PartInspector.tsx";
import { PartGizmo } from "../recipes/PartGizmo.tsx";
import { bodyDrag } from "../recipes/partDrags.ts";
import { edgesOf } from "../recipes/partEdges.ts";
import { boxWithHandles } from "../recipes/partHandles.ts";
import { allBoxes, copiesOf, faultOf, recipeOf, specimenOf } from "../recipes/specimen.ts";
import { useView } from "../state/view.ts";
import { pickLine } from "../tools/picking.ts";
import type { PointerInput } from "../tools/tool.ts";
import { highlightColor } from "../viewport/looks.ts";
import { Strokes } from "../viewport/Strokes.tsx";
import type { Selectable } from "./selectable.ts";

/** A hidden part is picked by its outline, or where nothing visible is. */
function boxUnder(input: PointerInput, scene: Scene): Box | undefined {
  const boxes = allBoxes(specimenOf(scene));
  const hidden = boxes.filter(({ local }) => !local.source.visible);
  const visible = boxes.filter(({ local }) => local.source.visible);
  const outlined = pickLine(hidden, ({ local }) => edgesOf(local), input, scene.layout);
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
  pick(input, scene) {
    const box = boxUnder(input, scene);
    return box && { kind: "part", id: box.local.source.id };
  },
  points({ id }, scene) {
    if (useView.getState().subject?.kind !== "recipe" || !findById(recipeOf(scene).parts, id)) return undefined;
    return copiesOf(scene, id).flatMap(({ local }) => edgesOf(local).flat());
  },
  drag: ({ id }, input, scene) => bodyDrag(scene, id, input),
  rename: ({ id }, name, scene) => changePart(recipeOf(scene).id, id, { name }),
  remove: ({ id }, scene) => removePart(recipeOf(scene).id, id),
  outline: {
    title: "Parts",
    rows: (scene) =>
      recipeOf(scene).parts.map((part) => ({
        id: part.id,
        label: displayName(part),
        faulty: faultOf(specimenOf(scene).resolved, part) !== undefined,
        detail: detailOf(part, copiesOf(scene, part.id).length),
      })),
  },
  Inspector: PartInspector,
  Highlight({ selection, scene, faint }) {
    const box = useView((view) => (faint ? undefined : boxWithHandles(scene, view)));
    const lines = selection.flatMap(({ id }) => copiesOf(scene, id)).flatMap(({ local }) => edgesOf(local));
    return (
      <>
        <Strokes lines={lines} color={highlightColor(faint)} width={faint ? 1.2 : 1.8} opacity={faint ? 0.55 : 0.9} />
        {box && <PartGizmo box={box} />}
      </>
    );
  },
};
