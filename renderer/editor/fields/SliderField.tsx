import { Slider } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import { clamp } from "../../../shared/geometry/vector.ts";
import css from "../../ui/fields.module.css";
import { Row } from "../../ui/Section.tsx";
import { edit } from "../state/document.ts";
import { NumberInput } from "./NumberField.tsx";
import { useLiveEdit } from "./useLiveEdit.ts";

interface Props {
  label: string;
  value: number;
  mixed?: boolean;
  /** The slider's useful range. */
  range: readonly [number, number];
  /** What may be typed, if that is wider. */
  limits?: readonly [number, number];
  step: number;
  whole?: boolean;
  unit?: string;
  /** Its tooltip. */
  about?: string;
  toEdit(value: number): Edit;
}

/** The viewport follows as it slides, and the whole slide is one undo step. */
export function SliderField({
  label,
  value,
  mixed,
  range,
  limits = range,
  step,
  whole,
  unit,
  about,
  toEdit,
}: Props): ReactNode {
  const name = `Change ${label.toLowerCase()}`;
  const live = useLiveEdit(name);
  const [fault, setFault] = useState<string>();
  return (
    <Row label={label} about={about} fault={fault}>
      <Slider.Root
        className={css.slider}
        data-mixed={mixed}
        value={[clamp(value, ...range)]}
        min={range[0]}
        max={range[1]}
        step={step}
        onValueChange={([next]) => live.update(toEdit(next))}
        onLostPointerCapture={live.end}
        onKeyUp={(event) => event.key === "Escape" || live.end()}
        onBlur={live.end}
      >
        <Slider.Track className={css.track}>
          <Slider.Range className={css.range} />
        </Slider.Track>
        <Slider.Thumb className={css.thumb} aria-label={label} />
      </Slider.Root>
      <NumberInput
        narrow
        unit={unit}
        label={label}
        mixed={mixed}
        value={value}
        min={limits[0]}
        max={limits[1]}
        step={step}
        whole={whole}
        onFault={setFault}
        onChange={(next) => edit(name, toEdit(next))}
      />
    </Row>
  );
}
