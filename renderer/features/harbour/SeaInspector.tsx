import type { ReactNode } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeSea } from "../../../shared/edits/harbour.ts";
import { HARBOUR_LIMITS, type Sea } from "../../../shared/format/harbour.ts";
import type { Vec2, Vec3 } from "../../../shared/geometry/vector.ts";
import { gridOf } from "../../../shared/harbour/sea.ts";
import { count } from "../../../shared/util/count.ts";
import { findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { ColorField } from "../../editor/fields/ColorField.tsx";
import { NumberField, VectorField } from "../../editor/fields/NumberField.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { common } from "../../ui/common.ts";
import { Fact, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { longestSide } from "./seaShape.ts";

export function SeaInspector({ selection, built: { cell } }: SelectionProps): ReactNode {
  const seas = selection.flatMap(({ id }) => findById(cell.seas ?? [], id) ?? []);
  const [sea] = seas;
  if (!sea) return null;
  const changeEach = (valuesFor: (each: Sea) => Partial<Sea>): Edit =>
    inSequence(...seas.map((each) => changeSea(cell.id, each.id, valuesFor(each))));
  const change = (values: Partial<Sea>): Edit => changeEach(() => values);
  const setWave = (axis: number, size: number): Edit =>
    changeEach(({ waveSize }) => ({ waveSize: waveSize.with(axis, size) as Vec3 }));
  const { columns, rows } = gridOf(sea);

  const smallestCube = Math.max(0.05, Math.ceil((Math.max(...sea.size) / HARBOUR_LIMITS.cubesAlongSide) * 100) / 100);
  return (
    <>
      <Section title={seas.length > 1 ? count(seas.length, "sea") : "Sea"} buttons={<ActionButton id="edit.delete" />}>
        {seas.length === 1 && (
          <>
            <TextField
              label="Name"
              value={sea.name ?? ""}
              placeholder={sea.id}
              onChange={(name) => edit("Rename sea", change({ name: name || undefined }))}
            />
            <VectorField
              label="Position"
              value={sea.at}
              step={0.5}
              onChange={(at) => edit("Move sea", change({ at }))}
            />
            <VectorField
              label="Size"
              axes="XZ"
              value={sea.size}
              min={0.1}
              max={longestSide(sea)}
              step={sea.cubeSize}
              onChange={(size) => edit("Resize sea", change({ size }))}
            />
            <NumberField
              label="Cube size"
              value={sea.cubeSize}
              min={smallestCube}
              max={100}
              step={0.25}
              onChange={(cubeSize) => edit("Change cube size", change({ cubeSize }))}
            />
            <Fact label="Cubes">
              {columns} × {rows}
            </Fact>
          </>
        )}
        <SliderField
          label="Basin depth"
          unit="m"
          {...common(seas, (each) => each.basin)}
          range={[0, 12]}
          limits={[0, 1_000]}
          step={0.1}
          toEdit={(basin) => change({ basin })}
        />
        <ColorField label="Colour" {...common(seas, (each) => each.color)} toEdit={(color) => change({ color })} />
        <SliderField
          label="Transparency"
          {...common(seas, (each) => each.transparency)}
          range={[0, 1]}
          step={0.01}
          toEdit={(transparency) => change({ transparency })}
        />
      </Section>
      <Section title="Waves">
        <SliderField
          label="Wave height"
          unit="m"
          {...common(seas, (each) => each.waveSize[1])}
          range={[0, 2]}
          limits={[0, 20]}
          step={0.01}
          toEdit={(height) => setWave(1, height)}
        />
        {[..."XZ"].map((axis, i) => (
          <SliderField
            key={axis}
            label={`Wave scale ${axis}`}
            {...common(seas, (each) => each.waveSize[i * 2])}
            range={[0, 0.3]}
            limits={[0, 2]}
            step={0.005}
            toEdit={(size) => setWave(i * 2, size)}
          />
        ))}
        {[..."XZ"].map((axis, i) => (
          <SliderField
            key={axis}
            label={`Velocity ${axis}`}
            {...common(seas, (each) => each.velocity[i])}
            range={[-1, 1]}
            limits={[-10, 10]}
            step={0.01}
            toEdit={(speed) => changeEach(({ velocity }) => ({ velocity: velocity.with(i, speed) as Vec2 }))}
          />
        ))}
      </Section>
    </>
  );
}
