import type { ReactNode } from "react";
import { lightsOf } from "../../../shared/scene/drawing.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { useView } from "../../state/view.ts";
import css from "../ClockControls.module.css";
import { ClockControls } from "../ClockControls.tsx";
import hud from "./hud.module.css";

export default function ClockHud({ scene }: { scene: Scene }): ReactNode {
  const state = useView((view) => view.state);
  const isCell = useView(({ subject }) => subject?.kind === "cell");
  return (
    isCell && (
      <div className={`${hud.strip} ${css.bottom}`}>
        <ClockControls sparking={lightsOf(scene.tiles(state)).length > 0} />
      </div>
    )
  );
}
