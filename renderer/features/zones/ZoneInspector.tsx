import type { ReactNode } from "react";
import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import {
  changeZone,
  FEWEST_CORNERS,
  insertZonePoint,
  moveZonePoint,
  removeZonePoint,
} from "../../../shared/edits/zones.ts";
import { STATES, type Zone } from "../../../shared/format/cell.ts";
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
import { CheckField, SelectField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { capitalised } from "../../ui/words.ts";

const STATE_OPTIONS = [
  { value: "cell" as const, label: "As the cell" },
  ...STATES.map((value) => ({ value, label: capitalised(value) })),
];

export function ZoneInspector({ selection, built }: SelectionProps): ReactNode {
  const { cell } = built;
  const zones = selectedThings(built, selection).zones;
  const [{ id, name, points, mess }] = zones;
  const isSingle = zones.length === 1;
  const change = (values: Partial<Zone>): Edit =>
    inSequence(...zones.map((zone) => changeZone(cell.id, zone.id, values)));
  return (
    <>
      <Section title={isSingle ? "Zone" : count(zones.length, "zone")} buttons={<ActionButton id="edit.delete" />}>
        {isSingle && (
          <TextField
            label="Name"
            value={name ?? ""}
            placeholder={id}
            onChange={(next) => edit("Rename zone", change({ name: next || undefined }))}
          />
        )}
        <CheckField
          label="Own mess"
          {...common(zones, (zone) => zone.mess !== undefined)}
          onChange={(on) => edit("Change zone mess", change({ mess: on ? cell.mess : undefined }))}
        />
        {mess !== undefined && (
          <SliderField
            label="Zone mess"
            {...common(zones, (zone) => zone.mess ?? cell.mess)}
            range={[0, 1]}
            step={0.01}
            toEdit={(to) => change({ mess: to })}
          />
        )}
        <StyleField
          {...common(zones, (zone) => zone.style)}
          onChange={(style) => edit("Change zone style", change({ style }))}
        />
        <SelectField
          label="Zone state"
          {...common(zones, (zone) => zone.state ?? "cell")}
          options={STATE_OPTIONS}
          onChange={(to) => edit("Change zone state", change({ state: to === "cell" ? undefined : to }))}
        />
        <CheckField
          label="Keep clear"
          {...common(zones, (zone) => zone.keepClear === true)}
          onChange={(on) =>
            edit(on ? "Keep zone clear" : "Let cables cross zone", change({ keepClear: on || undefined }))
          }
        />
      </Section>
      {isSingle && (
        <PointList
          points={points}
          axes="XZ"
          fewest={FEWEST_CORNERS}
          active={selection[0].point}
          note="Drag a ring to move a corner, or a plus to add one. Drag the ground inside to move the zone."
          onMove={(index, to) => edit("Move zone corner", moveZonePoint(cell.id, id, index, to))}
          onInsert={(index) =>
            edit("Add zone corner", insertZonePoint(cell.id, id, index, halfWay(points[index - 1], points[index])))
          }
          onRemove={(index) => {
            edit("Delete zone corner", removeZonePoint(cell.id, id, index));
            select({ kind: "zone", id });
          }}
        />
      )}
    </>
  );
}
