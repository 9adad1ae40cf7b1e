import { type MouseEvent, type ReactNode, useRef } from "react";
import type { Style } from "../../../shared/format/style.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { CLICK_SLOP } from "../../editor/tools/interaction.ts";
import { ProgressBar } from "../../ui/ProgressBar.tsx";
import { capitalised } from "../../ui/words.ts";
import type { Slot } from "./arrange.ts";
import css from "./compare.module.css";
import { CAPTION_HEIGHT } from "./comparison.ts";
import { figuresOf, styleName } from "./usePanes.ts";

interface Props {
  slot: Slot;
  style: Style;
  /** Undefined until it is built. */
  built: BuiltCell | undefined;
  /** How much of it is built, once that is known. */
  share: number | undefined;
  inUse: boolean;
  onAdopt(): void;
}

/** A pane's caption and frame, laid over its part of the canvas. */
export function PaneButton({ slot: { state }, style, built, share, inUse, onAdopt }: Props): ReactNode {
  const pressed = useRef([0, 0]);
  const click = ({ detail, clientX, clientY }: MouseEvent): void => {
    const [x, y] = pressed.current;
    if (detail === 0 || Math.hypot(clientX - x, clientY - y) <= CLICK_SLOP) onAdopt();
  };
  return (
    <button
      type="button"
      className={css.pane}
      aria-label={`Use ${styleName(style)}, shown ${state}`}
      aria-pressed={inUse}
      aria-busy={!built}
      onPointerDown={({ clientX, clientY }) => {
        pressed.current = [clientX, clientY];
      }}
      onClick={click}
    >
      {!built && (
        <span className={css.progress}>
          <ProgressBar label="Stringing" share={share} />
        </span>
      )}
      <span className={css.badge}>{inUse ? "In use" : "Use this style"}</span>
      <span className={css.caption} style={{ height: CAPTION_HEIGHT - 2 }}>
        <strong>
          {styleName(style)} · {capitalised(state)}
        </strong>
        <span>{built ? figuresOf(built, state) : "Stringing…"}</span>
      </span>
    </button>
  );
}
