import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { harbourOf } from "../../../shared/pipeline/harbourOf.ts";
import { count } from "../../../shared/util/count.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { runAction } from "../../editor/actions/table.ts";
import { useView } from "../../editor/state/view.ts";
import { Button } from "../../ui/Button.tsx";
import hud from "../../ui/hud.module.css";
import { metres } from "../../ui/words.ts";
import css from "./harbour.module.css";
import { usePlaySummary, usePlayView, winchesInHand } from "./play.ts";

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
export default function HarbourHud({ built }: { built: BuiltCell }): ReactNode {
  const { winches, dentables } = harbourOf(built);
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
