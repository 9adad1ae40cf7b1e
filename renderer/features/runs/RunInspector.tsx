import type { ReactNode } from "react";
import { changeThing } from "../../../shared/edits/dressing.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { insertRoutePoint, moveRoutePoint, removeRoutePoint, setStretchSag } from "../../../shared/edits/routes.ts";
import type { Run } from "../../../shared/format/dressing.ts";
import { RUN_DEFAULTS, stretchKindAt } from "../../../shared/format/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { mix, round, roundPoint } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { RunShape } from "../../../shared/runs/router.ts";
import type { RunStretch } from "../../../shared/runs/stretch.ts";
import { describeSnag } from "../../../shared/shapes/snags.ts";
import { sagIn } from "../../../shared/stringing/states.ts";
import { count } from "../../../shared/util/count.ts";
import { findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { PointList } from "../../editor/fields/PointList.tsx";
import { heldBy, pointMovedTo } from "../../editor/fields/routePoints.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { StretchList } from "../../editor/fields/StretchFields.tsx";
import { StyleField } from "../../editor/fields/StyleField.tsx";
import { edit } from "../../editor/state/document.ts";
import type { Selected } from "../../editor/state/view.ts";
import { select, useView } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { Button } from "../../ui/Button.tsx";
import { SegmentsField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Row, Section, Warning } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { placeOn, shapeOfRun } from "./runHandles.ts";

const FATES = [
  { value: "roll", label: "Chance" },
  { value: "break", label: "Breaks" },
  { value: "hold", label: "Holds" },
] as const;

function StretchDetails({
  run,
  index,
  stretch,
  cellId,
}: {
  run: Run;
  index: number;
  stretch?: RunStretch;
  cellId: string;
}): ReactNode {
  const state = useView((view) => view.state);
  const own = run.sags?.[index] ?? undefined;
  const sag = own ?? (stretch && sagIn(stretch.cables[0], state, 1)) ?? 0;
  return (
    <>
      {stretchKindAt(run, index) === "hang" && (
        <SliderField
          label={`Sag ${index + 1} %`}
          value={round(sag * 100, 1)}
          range={[0, 40]}
          limits={[0, 200]}
          step={0.1}
          toEdit={(percent) => setStretchSag(cellId, run.id, index, round(percent / 100))}
        />
      )}
      {stretchKindAt(run, index) === "hang" && own !== undefined && (
        <Row label="">
          <Button
            label="Sag with the state"
            onClick={() => edit("Change sag", setStretchSag(cellId, run.id, index, null))}
          />
        </Row>
      )}
      {stretch?.snag && <Warning>It {describeSnag(stretch.snag)}.</Warning>}
    </>
  );
}

function Points({
  shape: { run, ends, stretches },
  selected,
  built: { cell, layout },
}: {
  shape: RunShape;
  selected: Selected;
  built: BuiltCell;
}): ReactNode {
  const places = ends.map((end): Vec3 => end?.at ?? [0, 0, 0]);
  return (
    <PointList
      points={places.map((at) => roundPoint(at, 2))}
      axes="XYZ"
      active={selected.point}
      note="Drag a ring to move a point, a plus to add one, and a diamond to set the sag. Ctrl lifts a point off surfaces."
      captionOf={(index) => heldBy(run.points[index], ends[index] !== undefined && !ends[index].standIn, layout)}
      onMove={(index, to) =>
        edit(
          "Move run point",
          moveRoutePoint(cell.id, "runs", run.id, index, pointMovedTo(run.points[index], to, layout)),
        )
      }
      onInsert={(index) => {
        const stretch = stretches[index - 1];
        const middle = stretch ? placeOn(stretch, 0.5, "taut") : mix(places[index - 1], places[index], 0.5);
        edit("Add run point", insertRoutePoint(cell.id, "runs", run.id, index, roundPoint(middle, 3)));
      }}
      onRemove={(index) => {
        edit("Delete point", removeRoutePoint(cell.id, "runs", run.id, index));
        select({ kind: "run", id: run.id });
      }}
    />
  );
}

export function RunInspector({ selection, built }: SelectionProps): ReactNode {
  const cellId = built.cell.id;
  const runs = selection.flatMap(({ id }) => findById(built.cell.runs ?? [], id) ?? []);
  const [run] = runs;
  const shape = runs.length === 1 ? shapeOfRun(selection[0], built) : undefined;
  const change = (values: Partial<Run>): Edit =>
    inSequence(...runs.map(({ id }) => changeThing(cellId, "runs", id, values)));
  const amount = (key: keyof typeof RUN_DEFAULTS) => ({
    ...common(runs, (each) => each[key] ?? RUN_DEFAULTS[key]),
    toEdit: (value: number): Edit => change({ [key]: value === RUN_DEFAULTS[key] ? undefined : value }),
  });
  return (
    <>
      <Section title={runs.length > 1 ? count(runs.length, "run") : "Run"} buttons={<ActionButton id="edit.delete" />}>
        {runs.length === 1 && (
          <TextField
            label="Name"
            value={run.name ?? ""}
            placeholder={run.id}
            onChange={(name) => edit("Rename run", change({ name: name || undefined }))}
          />
        )}
        <StyleField
          {...common(runs, ({ style }) => style)}
          onChange={(style) => edit("Change run’s style", change({ style }))}
        />
        <SegmentsField
          label="When hit"
          {...common(runs, ({ fate }) => fate ?? "roll")}
          options={FATES}
          onChange={(fate) => edit("Change run’s fate", change({ fate: fate === "roll" ? undefined : fate }))}
        />
        <SliderField label="Bundle" {...amount("bundle")} range={[1, LIMITS.bundle]} step={1} whole />
        {runs.some(({ bundle = 1 }) => bundle > 1) && (
          <SliderField label="Spread" {...amount("spread")} range={[0, 0.5]} limits={[0, 1]} step={0.01} />
        )}
        {runs.some(({ stretches }) => stretches?.includes("drape")) && (
          <SliderField label="Slack" {...amount("slack")} range={[0, 1]} limits={[0, 2]} step={0.01} />
        )}
      </Section>
      {runs.length === 1 && (
        <StretchList
          cellId={cellId}
          list="runs"
          route={run}
          selected={selection[0]}
          detailsOf={(index) => (
            <StretchDetails run={run} index={index} stretch={shape?.stretches[index]} cellId={cellId} />
          )}
        />
      )}
      {shape && <Points shape={shape} selected={selection[0]} built={built} />}
    </>
  );
}
