import type { ReactNode } from "react";
import { Fragment } from "react";
import type { RouteList } from "../../../shared/edits/routes.ts";
import { setStretchKind } from "../../../shared/edits/routes.ts";
import type { Wire } from "../../../shared/format/cell.ts";
import type { Run } from "../../../shared/format/dressing.ts";
import { STRETCH_KINDS, stretchKindAt } from "../../../shared/format/dressing.ts";
import { clamp } from "../../../shared/geometry/vector.ts";
import { times } from "../../../shared/util/times.ts";
import { SegmentsField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";
import { edit } from "../state/document.ts";
import { stretchOf, useStretchKind } from "../state/stretchKind.ts";
import type { Selected } from "../state/view.ts";

const KINDS = STRETCH_KINDS.map((value) => ({ value, label: capitalised(value) }));
/** A longer list shows only the stretch that is selected, and those round it. */
const MOST_SHOWN = 8;

/** The kind of the stretch that a tool will draw next. */
export function NextStretchField(): ReactNode {
  const { kind } = useStretchKind();
  return (
    <SegmentsField
      label="Next stretch"
      value={kind}
      options={KINDS}
      onChange={(to) => useStretchKind.setState({ kind: to })}
    />
  );
}

interface Props {
  cellId: string;
  list: RouteList;
  route: Run | Wire;
  selected: Selected;
  /** What goes under a stretch's kind. */
  detailsOf(index: number): ReactNode;
}

/** Whether each stretch of a run or a wire hangs, hugs or drapes. */
export function StretchList({ cellId, list, route, selected, detailsOf }: Props): ReactNode {
  const total = route.points.length - 1;
  const first = clamp((stretchOf(selected, total + 1) ?? 0) - MOST_SHOWN / 2, 0, Math.max(0, total - MOST_SHOWN));
  return (
    <Section title="Stretches">
      {times(Math.min(total, MOST_SHOWN), (i) => first + i).map((index) => (
        <Fragment key={index}>
          <SegmentsField
            label={`Stretch ${index + 1}`}
            value={stretchKindAt(route, index)}
            options={KINDS}
            onChange={(kind) => edit("Change stretch", setStretchKind(cellId, list, route.id, index, kind))}
          />
          {detailsOf(index)}
        </Fragment>
      ))}
      <Note>Tab switches the stretch at the selected point or handle, or else all of them.</Note>
    </Section>
  );
}
