import { useEffect, useRef } from "react";
import { looseEnds } from "../../../shared/layout/looseEnds.ts";
import { useDocument } from "../../editor/state/document.ts";
import { dismiss, notify, useNotices } from "../../editor/state/notices.ts";

const TITLE = "That change removed a fixing that is in use";

/** The recipe view does not show the cells, so it says when a change there leaves a wire or a pinned cable loose. */
export function useLooseEndsWarning(recipeId: string): void {
  const settled = useDocument(({ history }) => (history.mark ? undefined : history.present));
  const known = useRef<Map<string, string>>(undefined);
  useEffect(() => {
    if (!settled) return;
    const [before, now] = [known.current, looseEnds(settled, recipeId)];
    known.current = now;
    const fresh = [...now].filter(([key]) => before && !before.has(key)).map(([, phrase]) => phrase);
    const shown = useNotices.getState().notices.find(({ title }) => title === TITLE);
    if (shown && before && now.size < before.size) dismiss(shown.id);
    if (fresh.length === 0) return;
    const list = fresh.slice(0, 3).join(", ") + (fresh.length > 3 ? ` and ${fresh.length - 3} more` : "");
    notify("warning", TITLE, `It held ${list}. Undo, or mend the loose ends under Problems in the cell.`);
  }, [settled, recipeId]);
}
