import { type LucideIcon, Pause, Play, Snail, StepBack, StepForward, ZapOff } from "lucide-react";
import { Slider } from "radix-ui";
import type { ReactNode } from "react";
import { STEPS_PER_SECOND, stepAt } from "../../../shared/shader/sparks.ts";
import { actionById, labelOf, runAction } from "../../editor/actions/table.ts";
import { seek, useClock, usePlayback } from "../../editor/state/clock.ts";
import { Button, type ButtonLook } from "../../ui/Button.tsx";
import fields from "../../ui/fields.module.css";
import css from "./ClockControls.module.css";

/** The clock has no end, so the slider covers the ten seconds that it is in. */
const STEPS_SHOWN = 10 * STEPS_PER_SECOND;

function Scrubber(): ReactNode {
  const step = useClock(({ time }) => stepAt(time));
  const first = step - (step % STEPS_SHOWN);
  const time = `${(step / STEPS_PER_SECOND).toFixed(2)} s`;
  return (
    <>
      <div className={css.scrubber}>
        <Slider.Root
          className={fields.slider}
          value={[step - first]}
          max={STEPS_SHOWN - 1}
          onValueChange={([next]) => seek((first + next) / STEPS_PER_SECOND)}
          // After a drag, Space should go back to being a shortcut.
          onLostPointerCapture={({ currentTarget }) => currentTarget.querySelector<HTMLElement>(":focus")?.blur()}
        >
          <Slider.Track className={fields.track}>
            <Slider.Range className={fields.range} />
          </Slider.Track>
          <Slider.Thumb className={fields.thumb} aria-label="Play time" aria-valuetext={time} />
        </Slider.Root>
      </div>
      <span className={css.time}>{time}</span>
    </>
  );
}

/** With `sparking`, Play stands out while paused: the sparks in the picture are frozen. */
export function ClockControls({ sparking = false }: { sparking?: boolean }): ReactNode {
  const { playing } = usePlayback();
  // These actions have no icons of their own, which would put them in the view strip too.
  const button = (id: string, icon: LucideIcon, look: ButtonLook = "icon"): ReactNode => {
    const action = actionById(id);
    const shown = { label: labelOf(action), icon, look, keys: action.keys?.[0], pressed: action.checked?.() };
    return <Button {...shown} tipSide="top" onClick={() => runAction(id)} />;
  };
  return (
    <div className={css.controls} role="toolbar" aria-label="Play clock">
      <div className={css.play}>
        {button("clock.play", playing ? Pause : Play, sparking && !playing ? "primary" : "plain")}
      </div>
      {button("clock.back", StepBack)}
      {button("clock.forward", StepForward)}
      <Scrubber />
      {button("clock.slow", Snail)}
      {button("clock.reducedFlashing", ZapOff)}
    </div>
  );
}
