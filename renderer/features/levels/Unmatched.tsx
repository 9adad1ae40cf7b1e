import { Focus } from "lucide-react";
import type { ReactNode } from "react";
import { relinkToNearest } from "../../../shared/edits/relink.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import type { LostFixing } from "../../../shared/format/levelSource.ts";
import { count } from "../../../shared/util/count.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { framePoints } from "../../viewport/camera.ts";
import css from "./levels.module.css";
import { startRelinking, stopRelinking, useRelinking } from "./relinking.ts";

function toNearest(cell: Cell, id: string): void {
  const change = relinkToNearest(currentProject(), cell, id);
  if (change) edit("Relink", change);
  else notify("warning", "There is no fixing near where they were");
}

/** What an import could not match, and the ways to give its cables another end. */
export function Unmatched({ cell, unmatched }: { cell: Cell; unmatched: Map<string, LostFixing[]> }): ReactNode {
  const waiting = unmatched.get(useRelinking((state) => state.unmatched) ?? "");
  if (waiting) {
    return (
      <section className={css.card} aria-label="Unmatched">
        <h2>Click the building that takes the place of “{waiting[0].object}”</h2>
        <ButtonRow>
          <Button label="Stop relinking" onClick={stopRelinking} />
        </ButtonRow>
      </section>
    );
  }
  return (
    <section className={css.card} aria-label="Unmatched">
      <h2>These held cables or wires, and are no longer in the scene</h2>
      <ul>
        {[...unmatched].map(([id, lost]) => (
          <li key={id}>
            <span title={lost[0].object}>{lost[0].object}</span>
            <small>{count(lost.length, "fixing")}</small>
            <Button look="icon" icon={Focus} label="Show where" onClick={() => framePoints(lost.map(({ at }) => at))} />
            <Button label="To the nearest" onClick={() => toNearest(cell, id)} />
            <Button label="Relink…" look="primary" onClick={() => startRelinking(id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
