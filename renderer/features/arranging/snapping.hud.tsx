import { type ReactNode, useRef } from "react";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { ANGLE_STEPS, GRID_STEPS, useSnapping } from "../../editor/state/snapping.ts";
import { useView } from "../../editor/state/view.ts";
import { kindFilters, setOnlyKind } from "../../editor/tools/selectables.ts";
import css from "../../ui/hud.module.css";

const CHOICES = [
  { key: "grid", label: "Grid step", steps: GRID_STEPS, unit: " m" },
  { key: "angle", label: "Angle step", steps: ANGLE_STEPS, unit: "°" },
] as const;

export default function Snapping(): ReactNode {
  const snapping = useSnapping();
  const inCell = useView(({ subject }) => subject?.kind === "cell");
  const onlyKind = useView((view) => view.onlyKind);
  const byMouse = useRef(false);
  if (!inCell) return null;
  return (
    <div className={`${css.strip} ${css.snapping}`} role="toolbar" aria-label="Snapping">
      <ActionButton id="snap.toggle" />
      {CHOICES.map(({ key, label, steps, unit }) => (
        <select
          key={key}
          aria-label={label}
          title={label}
          value={snapping[key]}
          onFocus={({ target }) => {
            byMouse.current = target.matches(":hover");
          }}
          onChange={({ target }) => {
            useSnapping.setState({ [key]: Number(target.value) });
            // The arrow keys should go back to nudging.
            if (byMouse.current) target.blur();
          }}
        >
          {steps.map((step) => (
            <option key={step} value={step}>
              {step + unit}
            </option>
          ))}
        </select>
      ))}
      <select
        aria-label="What to select"
        title="What a click or a box selects"
        data-limited={onlyKind !== undefined}
        value={onlyKind ?? ""}
        onChange={({ target }) => {
          setOnlyKind(target.value || undefined);
          if (target.matches(":hover")) target.blur();
        }}
      >
        {kindFilters().map(({ kind = "", label }) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
