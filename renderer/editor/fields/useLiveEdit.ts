import { useEffect, useMemo } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import { beginGesture, type Gesture } from "../state/document.ts";

/** For a control that changes a value many times in one go: `update` previews, and `end` makes the undo step. */
export function useLiveEdit(label: string): { update(change: Edit): void; end(): void } {
  const live = useMemo(() => {
    let gesture: Gesture | undefined;
    return {
      update(change: Edit): void {
        gesture ??= beginGesture(label);
        gesture.update(change);
      },
      end(): void {
        gesture?.end();
        gesture = undefined;
      },
    };
  }, [label]);
  useEffect(() => live.end, [live]);
  return live;
}
