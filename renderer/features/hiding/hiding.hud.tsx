import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { membersOf } from "../../../shared/things/groups.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { itemsIn } from "../../editor/state/group.ts";
import { rowKey } from "../../editor/state/view.ts";
import { useVisibility } from "../../editor/state/visibility.ts";
import hud from "../../ui/hud.module.css";
import css from "./hiding.module.css";

/** Says that something is out of sight, so that it is not taken for lost. */
export default function HiddenThings({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const { hidden, outside } = useVisibility();
  const number = hidden.size > 0 ? itemsIn(membersOf(cell)).filter((item) => hidden.has(rowKey(item))).length : 0;
  if (number === 0 && !outside) return null;
  return (
    <div className={`${hud.strip} ${css.hidden}`}>
      <output aria-label="Out of sight">{outside ? "Isolated" : `${number.toLocaleString("en")} hidden`}</output>
      <ActionButton id={outside ? "hide.isolate" : "hide.none"} look="plain" />
    </div>
  );
}
