import type { ReactNode } from "react";
import { count } from "../../../shared/format/count.ts";
import { CHANGE_COLORS, useCableChanges } from "../../levels/cableChanges.ts";
import css from "../../levels/levels.module.css";
import hud from "./hud.module.css";

export default function ChangesHud(): ReactNode {
  const { changes } = useCableChanges();
  if (!changes) return null;
  const { step, appeared, vanished } = changes;
  return (
    <div className={`${hud.strip} ${css.changes}`}>
      <output aria-label="Changed cables" aria-live="off">
        {step === undefined ? (
          "No edit yet"
        ) : (
          <>
            {step}: <b style={{ color: CHANGE_COLORS.appeared }}>{count(appeared.length, "cable")} appeared</b>,{" "}
            <b style={{ color: CHANGE_COLORS.vanished }}>{vanished.length.toLocaleString("en")} vanished</b>
          </>
        )}
      </output>
    </div>
  );
}
