import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../../shared/format/count.ts";
import { harbourOf } from "../../../shared/harbour/harbourOf.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { ActionButton } from "../../actions/ActionButton.tsx";
import { runAction } from "../../actions/table.ts";
import css from "../../harbour/harbour.module.css";
import { usePlaySummary, usePlayView, winchesInHand } from "../../harbour/play.ts";
import { useView } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { metres } from "../../ui/words.ts";
import hud from "./hud.module.css";

function WinchControls(): ReactNode {
  useView((view) => view.selection);
  const length = usePlayView((view) => winchesInHand(view)[0]?.length ?? 0);
  return (
    <div className={css.group}>
      <ActionButton id="winch.haulIn" tipSide="top" />
      <output aria-label="Rope" aria-live="off">
        {metres(length)}
      </output>
      <ActionButton id="winch.payOut" tipSide="top" />
      <ActionButton id="winch.push" tipSide="top" />
    </div>
  );
}

/** Sits over the play clock, in a cell that has something to simulate. */
export default function HarbourHud({ scene }: { scene: Scene }): ReactNode {
  const { winches, dentables } = harbourOf(scene);
  const hits = usePlaySummary((summary) => summary.hits);
  if (winches.length + dentables.length === 0) return null;
  return (
    <div className={`${hud.strip} ${css.strip}`} role="toolbar" aria-label="Harbour">
      <Button
        label="Reset play"
        icon={RotateCcw}
        look="icon"
        keys="Shift+Space"
        tipSide="top"
        onClick={() => runAction("clock.reset")}
      />
      {winches.length > 0 && <WinchControls />}
      {dentables.length > 0 && (
        <div className={css.group}>
          <output aria-label="New dents">{count(hits, "new dent")}</output>
          <ActionButton id="dents.keep" tipSide="top" />
          <ActionButton id="dents.reset" tipSide="top" />
        </div>
      )}
    </div>
  );
}
