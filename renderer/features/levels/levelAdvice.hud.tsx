import { type ReactNode, useState } from "react";
import { unmatchedOf } from "../../../shared/edits/relink.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { SELECT_TOOL, useView } from "../../editor/state/view.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { capitalised } from "../../ui/words.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { RemedyButton, useFewCables } from "./fewCables.tsx";
import css from "./levels.module.css";
import { Unmatched } from "./Unmatched.tsx";

function FewCablesCard({ cell }: { cell: Cell }): ReactNode {
  const few = useFewCables();
  const [waved, setWaved] = useState<string>();
  if (!few || waved === few.cause) return null;
  return (
    <section className={css.card} aria-label="Few cables">
      <p>{capitalised(few.message)}.</p>
      <ButtonRow>
        <RemedyButton remedy={few.remedy} cell={cell} />
        <Button label="Not now" onClick={() => setWaved(few.cause)} />
      </ButtonRow>
    </section>
  );
}

/** What an imported level needs from the designer. */
export default function LevelAdvice({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const isSelecting = useView(({ tool }) => tool === SELECT_TOOL);
  const isRoaming = useRoaming(({ gait }) => gait !== undefined);
  if (!cell.source) return null;
  const unmatched = unmatchedOf(cell);
  return (
    <div className={css.advice} hidden={!isSelecting || isRoaming}>
      {unmatched.size > 0 && <Unmatched cell={cell} unmatched={unmatched} />}
      <FewCablesCard key={cell.id} cell={cell} />
    </div>
  );
}
