import type { ReactNode } from "react";
import { changeThing } from "../../../shared/edits/dressing.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { insertLinePoint, moveLinePoint, removeLinePoint } from "../../../shared/edits/poleLines.ts";
import type { PoleLine } from "../../../shared/format/dressing.ts";
import { round } from "../../../shared/geometry/vector.ts";
import { count } from "../../../shared/util/count.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { PointList } from "../../editor/fields/PointList.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { StyleField } from "../../editor/fields/StyleField.tsx";
import { edit } from "../../editor/state/document.ts";
import { selectedThings } from "../../editor/state/group.ts";
import { select } from "../../editor/state/view.ts";
import { halfWay } from "../../editor/tools/planPoints.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { CheckField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Fact, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { ChangedPoles, PoleRecipeField } from "./poleFields.tsx";

const USUAL_SAG = 0.03;

export function PoleLineInspector({ selection, built }: SelectionProps): ReactNode {
  const { cell, layout } = built;
  const lines = selectedThings(built, selection).poleLines;
  const [{ id, name, points, sag }] = lines;
  const change = (values: Partial<PoleLine>): Edit =>
    inSequence(...lines.map((line) => changeThing(cell.id, "poleLines", line.id, values)));
  const poles = layout.poleLines.filter(({ line }) => lines.includes(line)).flatMap((placed) => placed.poles);
  return (
    <>
      <Section
        title={lines.length > 1 ? count(lines.length, "pole line") : "Pole line"}
        buttons={<ActionButton id="edit.delete" />}
      >
        {lines.length === 1 && (
          <TextField
            label="Name"
            value={name ?? ""}
            placeholder={id}
            onChange={(next) => edit("Rename pole line", change({ name: next || undefined }))}
          />
        )}
        <SliderField
          label="Pole every"
          unit="m"
          {...common(lines, (line) => line.every)}
          range={[5, 80]}
          limits={[1, 1_000]}
          step={1}
          toEdit={(every) => change({ every })}
        />
        <Fact label="Poles">{new Set(poles).size}</Fact>
        <PoleRecipeField
          {...common(lines, (line) => line.recipe)}
          onChange={(recipe) => edit("Swap poles", change({ recipe }))}
        />
        <StyleField
          {...common(lines, (line) => line.style)}
          onChange={(style) => edit("Change line’s style", change({ style }))}
        />
        <SliderField
          label="Lean"
          unit="°"
          {...common(lines, (line) => line.lean ?? 0)}
          range={[0, 8]}
          step={0.5}
          toEdit={(lean) => change({ lean: lean || undefined })}
        />
        <CheckField
          label="Stays"
          {...common(lines, (line) => line.stays === true)}
          onChange={(on) => edit("Change stays", change({ stays: on || undefined }))}
        />
        <CheckField
          label="Drops"
          {...common(lines, (line) => line.drops === true)}
          onChange={(on) => edit("Change drops", change({ drops: on || undefined }))}
        />
        <CheckField
          label="Own sag"
          {...common(lines, (line) => line.sag !== undefined)}
          onChange={(on) => edit("Change line’s sag", change({ sag: on ? USUAL_SAG : undefined }))}
        />
        {sag !== undefined && (
          <SliderField
            label="Sag %"
            {...common(lines, (line) => round((line.sag ?? 0) * 100, 2))}
            range={[0, 20]}
            limits={[0, 200]}
            step={0.1}
            toEdit={(percent) => change({ sag: round(percent / 100) })}
          />
        )}
        <ChangedPoles owners={lines} cell={cell} />
      </Section>
      {lines.length === 1 && (
        <PointList
          points={points}
          axes="XZ"
          active={selection[0].point}
          note="Drag a ring to move a corner, or a plus to add one. Drag the path on the ground to move the line."
          onMove={(index, to) => edit("Move line point", moveLinePoint(cell.id, id, index, to))}
          onInsert={(index) =>
            edit("Add line point", insertLinePoint(cell.id, id, index, halfWay(points[index - 1], points[index])))
          }
          onRemove={(index) => {
            edit("Delete point", removeLinePoint(cell.id, id, index));
            select({ kind: "pole line", id });
          }}
        />
      )}
    </>
  );
}
