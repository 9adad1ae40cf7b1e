import { Eraser, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { changeBuilding } from "../../../shared/edits/buildings.ts";
import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import { changeDent, changeFloat, floatFor, newDent } from "../../../shared/edits/harbour.ts";
import { seaAt } from "../../../shared/harbour/sea.ts";
import { buildingsById } from "../../../shared/layout/layout.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { edit } from "../../editor/state/document.ts";
import { selectedGroup } from "../../editor/state/group.ts";
import { useView } from "../../editor/state/view.ts";
import { isLocked, useVisibility } from "../../editor/state/visibility.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Fact, Note, Section, Warning } from "../../ui/Section.tsx";
import { keepDents, mendDents, usePlayView } from "./play.ts";

const FLOAT_SLIDERS = [
  { key: "length", label: "Cross length", range: [0.5, 30], limits: [0.01, 1_000], step: 0.1 },
  { key: "width", label: "Cross width", range: [0.5, 12], limits: [0.01, 1_000], step: 0.1 },
  { key: "tiltSeverity", label: "Tilt severity", range: [0, 1], step: 0.01 },
  { key: "draft", label: "Draft", range: [0, 3], limits: [-100, 100], step: 0.05 },
] as const;

const DENT_SLIDERS = [
  { key: "radius", label: "Dent radius", range: [0.1, 2], limits: [0.05, 20], step: 0.05 },
  { key: "maxDeformDelta", label: "Dent depth", range: [0, 2], limits: [0, 20], step: 0.05 },
] as const;

interface Props {
  built: BuiltCell;
  buildings: PlacedBuilding[];
}

const forEach = (buildings: PlacedBuilding[], change: (building: PlacedBuilding) => Edit): Edit =>
  inSequence(...buildings.map(change));

function Floating({ built: { cell }, buildings }: Props): ReactNode {
  const float = buildings.every(({ source }) => source.float) ? buildings[0].source.float : undefined;
  const isAground = buildings.some(({ source: { at } }) => !seaAt(cell.seas ?? [], at[0], at[2]));
  function setFloats(floats: boolean): void {
    const change = (each: PlacedBuilding): Edit =>
      changeBuilding(cell.id, each.id, { float: floats ? (each.source.float ?? floatFor(each)) : undefined });
    edit(floats ? "Make it float" : "Stop it floating", forEach(buildings, change));
  }
  return (
    <>
      <CheckField
        label="Floats"
        {...common(buildings, ({ source }) => source.float !== undefined)}
        onChange={setFloats}
      />
      {float && isAground && <Warning>There is no sea under it. Move it onto one, or draw one with K.</Warning>}
      {float &&
        FLOAT_SLIDERS.map(({ key, ...slider }) => (
          <SliderField
            key={key}
            {...slider}
            {...common(buildings, ({ source }) => (source.float ?? float)[key])}
            toEdit={(value) => forEach(buildings, ({ id }) => changeFloat(cell.id, id, { [key]: value }))}
          />
        ))}
    </>
  );
}

function Denting({ built: { cell }, buildings }: Props): ReactNode {
  const dent = buildings.every(({ source }) => source.dent) ? buildings[0].source.dent : undefined;
  const ids = buildings.map(({ id }) => id);
  const fresh = usePlayView(({ hits }) => ids.reduce((sum, id) => sum + (hits.get(id)?.length ?? 0), 0));
  const kept = buildings.reduce((sum, { source }) => sum + (source.dent?.hits.length ?? 0), 0);
  function setDentable(dents: boolean): void {
    const change = ({ id, source }: PlacedBuilding): Edit =>
      changeBuilding(cell.id, id, { dent: dents ? (source.dent ?? newDent()) : undefined });
    edit(dents ? "Make it dentable" : "Stop it denting", forEach(buildings, change));
  }
  function removeAll(): void {
    edit(
      "Remove dents",
      forEach(buildings, ({ id }) => changeDent(cell.id, id, { hits: [] })),
    );
    mendDents(ids);
  }
  return (
    <>
      <CheckField
        label="Dentable"
        {...common(buildings, ({ source }) => source.dent !== undefined)}
        onChange={setDentable}
      />
      {dent && (
        <>
          {DENT_SLIDERS.map(({ key, ...slider }) => (
            <SliderField
              key={key}
              {...slider}
              {...common(buildings, ({ source }) => (source.dent ?? dent)[key])}
              toEdit={(value) => forEach(buildings, ({ id }) => changeDent(cell.id, id, { [key]: value }))}
            />
          ))}
          <Fact label="Dents">
            {count(kept, "kept", "kept")}, {count(fresh, "new", "new")}
          </Fact>
          {kept + fresh === 0 ? (
            <Note>Drop a ball on it with U, or swing a winch's load into it.</Note>
          ) : (
            <ButtonRow>
              <Button label="Keep new" icon={Pin} disabled={fresh === 0} onClick={() => keepDents(cell.id, ids)} />
              <Button label="Remove all" icon={Eraser} onClick={removeAll} />
            </ButtonRow>
          )}
        </>
      )}
    </>
  );
}

/** Follows the selected buildings' own inspector. */
function Behaviour({ built }: { built: BuiltCell }): ReactNode {
  const visibility = useVisibility();
  const selected = selectedGroup(useView((view) => view.selection).filter((item) => !isLocked(item, visibility)));
  const buildings = selected.buildings.flatMap((id) => buildingsById(built.layout).get(id) ?? []);
  return (
    buildings.length > 0 && (
      <Section title="In play">
        <Floating built={built} buildings={buildings} />
        <Denting built={built} buildings={buildings} />
      </Section>
    )
  );
}

export const section: SubjectSection = { subject: "cell", order: 0, Component: Behaviour };
