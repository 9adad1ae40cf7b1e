import { Canvas } from "@react-three/fiber";
import { ImageDown, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { changeCell } from "../../../shared/edits/project.ts";
import { STATES } from "../../../shared/format/cell.ts";
import { allStyles } from "../../../shared/layout/builtIn.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { lightsOf } from "../../../shared/pipeline/drawing.ts";
import { findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { edit, useProject } from "../../editor/state/document.ts";
import { useCellSource } from "../../editor/state/meshes.ts";
import { Button } from "../../ui/Button.tsx";
import { type Option, Segments } from "../../ui/choices.tsx";
import { capitalised } from "../../ui/words.ts";
import { ClockControls } from "../playback/index.ts";
import { Choices } from "./Choices.tsx";
import css from "./compare.module.css";
import { closeComparison, useComparison, type Viewpoint } from "./comparison.ts";
import { PaneButton } from "./PaneButton.tsx";
import { PaneCamera } from "./PaneCamera.tsx";
import { PanePictures, type Photographer } from "./PanePictures.tsx";
import { saveSheet } from "./saveSheet.ts";
import { styleName, usePanes } from "./usePanes.ts";
import { useSlots } from "./useSlots.ts";

const STATE_OPTIONS = STATES.map((value) => ({ value, label: capitalised(value) }));
const VIEWPOINTS: Option<Viewpoint>[] = [
  { value: "street", label: "Street" },
  { value: "above", label: "Above" },
  { value: "editor", label: "As in editor" },
];
/** The panes set the camera's aspect. The drawing buffer is kept, so that unchanged panes need no redraw. */
const CANVAS = { camera: { manual: true, near: 0.2, far: 6000 }, gl: { preserveDrawingBuffer: true } };

const choose = useComparison.setState;

/** The cell in view, in several styles and states side by side. */
export function Comparison({ built }: { built: BuiltCell }): ReactNode {
  const { cell } = built;
  const project = useProject();
  const viewpoint = useComparison((comparison) => comparison.viewpoint);
  const [grid, setGrid] = useState<HTMLElement | null>(null);
  const photographer = useRef<Photographer>(null);
  const offered = useMemo(() => allStyles(project.styles), [project.styles]);
  const { styles, states, arrangement, aspect } = useSlots(offered, grid);
  const { columns, rows, slots } = arrangement;
  const { panes, shares } = usePanes(useCellSource(), built, slots);
  const cellName = cell.name || cell.id;

  const [saving, setSaving] = useState(false);
  const save = async (): Promise<void> => {
    const content = { title: `${project.name} · ${cellName}`, arrangement, panes, aspect };
    setSaving(true);
    if (photographer.current) await saveSheet(`${cellName} styles`, content, photographer.current);
    setSaving(false);
  };

  return (
    <>
      <header className={css.bar} inert={saving}>
        <Dialog.Title>Compare {cellName}</Dialog.Title>
        <Choices
          label="Styles"
          options={offered.map((style) => ({ value: style.id, label: styleName(style) }))}
          chosen={styles}
          onChange={(chosen) => choose({ styles: chosen })}
        />
        <Choices
          label="States"
          options={STATE_OPTIONS}
          chosen={states}
          onChange={(chosen) => choose({ states: chosen })}
        />
        <div className={css.end}>
          <Button
            label="Save as PNG"
            icon={ImageDown}
            disabled={!slots.every(({ key }) => panes.has(key))}
            onClick={save}
          />
          <Button look="icon" icon={X} label="Close" keys="Esc" onClick={closeComparison} />
        </div>
      </header>
      <div className={css.sheet}>
        <Canvas frameloop="demand" shadows="percentage" {...CANVAS}>
          {grid && <PaneCamera built={built} aspect={aspect} surface={grid} />}
          <PanePictures ref={photographer} arrangement={arrangement} panes={panes} />
        </Canvas>
        <div
          ref={setGrid}
          className={css.grid}
          style={{ gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))` }}
        >
          {slots.map((slot) => (
            <PaneButton
              key={slot.key}
              slot={slot}
              style={findById(offered, slot.style) ?? built.style}
              built={panes.get(slot.key)}
              share={shares.get(slot.key)}
              inUse={slot.style === built.style.id}
              onAdopt={() => edit("Change style", changeCell(cell.id, { style: slot.style }))}
            />
          ))}
        </div>
        {saving && <output className={css.cover}>Drawing the sheet…</output>}
      </div>
      <footer className={css.bar} inert={saving}>
        <div className={css.viewpoints}>
          <Segments
            label="Viewpoint"
            value={viewpoint}
            options={VIEWPOINTS}
            onChange={(to) => choose({ viewpoint: to })}
          />
        </div>
        <ActionButton id="view.night" tipSide="top" />
        <div className={css.clock}>
          <ClockControls
            sparking={slots.some(({ key, state }) => lightsOf(panes.get(key)?.tiles(state) ?? []).length)}
          />
        </div>
        <Dialog.Description className={css.end}>
          Click a pane to use its style · drag orbits · wheel zooms
        </Dialog.Description>
      </footer>
    </>
  );
}
