import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { lightsOf } from "../../../shared/pipeline/drawing.ts";
import { useView } from "../../editor/state/view.ts";
import hud from "../../ui/hud.module.css";
import css from "./ClockControls.module.css";
import { ClockControls } from "./ClockControls.tsx";

export default function ClockHud({ built }: { built: BuiltCell }): ReactNode {
  const state = useView((view) => view.state);
  const isCell = useView(({ subject }) => subject?.kind === "cell");
  return (
    isCell && (
      <div className={`${hud.strip} ${css.bottom}`}>
        <ClockControls sparking={lightsOf(built.tiles(state)).length > 0} />
      </div>
    )
  );
}
