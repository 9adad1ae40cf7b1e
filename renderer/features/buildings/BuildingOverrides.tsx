import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { changeBuilding, overrideParameter, restoreFixings } from "../../../shared/edits/buildings.ts";
import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import { type Building, buildingSchema } from "../../../shared/format/cell.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { fixingName } from "../../../shared/layout/names.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { NumberField, VectorField } from "../../editor/fields/NumberField.tsx";
import { LINE_HEIGHT } from "../../editor/fields/PointList.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { common } from "../../ui/common.ts";
import css from "../../ui/lines.module.css";
import { Section } from "../../ui/Section.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { spelledOut } from "../../ui/words.ts";

interface Props {
  cellId: string;
  buildings: Building[];
  recipe: Recipe;
}

const overrideOn = ({ parameters = {} }: Building, id: string): number | undefined =>
  Object.hasOwn(parameters, id) ? parameters[id] : undefined;

export function Overrides({ cellId, buildings, recipe }: Props): ReactNode {
  if (recipe.parameters.length === 0) return null;
  return (
    <Section title="Parameters">
      {recipe.parameters.map(({ id, value: usual, min, max, step = 0.1 }) => {
        const label = spelledOut(id);
        const shown = common(buildings, (building) => overrideOn(building, id) ?? usual);
        const set = (next: number | undefined): Edit =>
          inSequence(...buildings.map((building) => overrideParameter(cellId, building.id, id, next)));
        const isOverridden = buildings.some((building) => overrideOn(building, id) !== undefined);
        const typed = (next: number): void => edit(`Change ${label.toLowerCase()}`, set(next));
        return (
          <div key={id} className={css.line} data-marked={isOverridden}>
            {min !== undefined && max !== undefined && min < max ? (
              <SliderField label={label} {...shown} range={[min, max]} step={step} toEdit={set} />
            ) : (
              <NumberField label={label} {...shown} min={min} max={max} step={step} onChange={typed} />
            )}
            <Button
              look="icon"
              icon={Undo2}
              label={`Reset ${label.toLowerCase()}`}
              disabled={!isOverridden}
              onClick={() => edit(`Reset ${label.toLowerCase()}`, set(undefined))}
            />
          </div>
        );
      })}
    </Section>
  );
}

export function ScaleField({ cellId, building }: { cellId: string; building: Building }): ReactNode {
  function change(scale: Vec3): void {
    if (buildingSchema.shape.scale.safeParse(scale).success) {
      const isPlain = scale.every((factor) => factor === 1);
      edit("Scale building", changeBuilding(cellId, building.id, { scale: isPlain ? undefined : scale }));
    } else
      notify("warning", "That scale was not used", "A scale cannot be 0, and only X and Z can be negative, to mirror.");
  }
  return <VectorField label="Scale" value={building.scale ?? [1, 1, 1]} min={-1000} max={1000} onChange={change} />;
}

export function SwitchedOff({ cellId, building }: { cellId: string; building: PlacedBuilding }): ReactNode {
  const { id, off = [] } = building.source;
  if (off.length === 0) return null;
  const restore = (ids: string[]): void =>
    edit(ids.length > 1 ? "Restore fixings" : "Restore fixing", restoreFixings(cellId, id, ids));
  return (
    <Section title="Fixings switched off">
      <VirtualList className={css.lines} items={[...new Set(off)]} rowHeight={LINE_HEIGHT}>
        {(localId) => (
          <div className={css.line}>
            <span title={localId}>{fixingName(building, localId)}</span>
            <Button look="icon" icon={Undo2} label={`Restore ${localId}`} onClick={() => restore([localId])} />
          </div>
        )}
      </VirtualList>
      {off.length > 1 && <Button label="Restore all" onClick={() => restore(off)} />}
    </Section>
  );
}
