import type { ReactNode } from "react";
import { count } from "../../../shared/util/count.ts";
import hud from "../../ui/hud.module.css";
import { CHANGE_COLORS, useCableChanges } from "./cableChanges.ts";
import css from "./changes.module.css";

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
