import type { ReactNode } from "react";
import { Fragment } from "react";
import { add, mix } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { metres } from "../../ui/words.ts";
import { Label } from "../../viewport/Label.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { plumbsOf } from "./plumbs.ts";

const PLUMB = "#5fe3e0";

/** A plumb line from each selected cable's lowest point, with its height there. */
export default function Clearance({ built }: { built: BuiltCell }): ReactNode {
  const [selection, state] = [useView((view) => view.selection), useView((view) => view.state)];
  return plumbsOf(selection, built, state).map(({ at, height }) => {
    const foot = add(at, [0, -height, 0]);
    return (
      <Fragment key={String(at)}>
        <Strokes color={PLUMB} width={1.5} lines={[[at, foot]]} />
        <Markers onTop markers={[at, foot].map((end) => ({ at: end, shape: "circle", color: PLUMB, size: 8 }))} />
        <Label at={mix(at, foot, 0.5)} text={`${metres(height)} clear`} />
      </Fragment>
    );
  });
}
