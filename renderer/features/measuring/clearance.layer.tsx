import type { ReactNode } from "react";
import { Fragment } from "react";
import { add, mix } from "../../../shared/geometry/vector.ts";
import { leastClearance } from "../../../shared/layout/clearance.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { curveIn, formIn } from "../../../shared/stringing/states.ts";
import { useView } from "../../editor/state/view.ts";
import { metres } from "../../ui/words.ts";
import { Label } from "../../viewport/Label.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { findCable } from "../cables/index.ts";

const PLUMB = "#5fe3e0";
/** More labels than this would hide one another. */
const MOST_LABELS = 8;

/** A plumb line from each selected cable's lowest point, with its height there. */
export default function Clearance({ built }: { built: BuiltCell }): ReactNode {
  const [selection, state] = [useView((view) => view.selection), useView((view) => view.state)];
  const cables = selection.filter(({ kind }) => kind === "cable");
  if (cables.length > MOST_LABELS) return null;
  return cables.map((item) => {
    const cable = findCable(item, built)?.cable;
    if (!cable || formIn(cable, state) !== "whole") return null;
    const { at, height } = leastClearance(curveIn(cable, state, built.style.sagScale), built.layout.ground);
    const foot = add(at, [0, -height, 0]);
    return (
      <Fragment key={item.id}>
        <Strokes color={PLUMB} width={1.5} lines={[[at, foot]]} />
        <Markers onTop markers={[at, foot].map((end) => ({ at: end, shape: "circle", color: PLUMB, size: 8 }))} />
        <Label at={mix(at, foot, 0.5)} text={`${metres(height)} clear`} />
      </Fragment>
    );
  });
}
