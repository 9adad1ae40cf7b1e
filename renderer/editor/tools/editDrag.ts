import type { Edit } from "../../../shared/edits/edit.ts";
import { beginGesture, type Gesture } from "../state/document.ts";
import type { Drag, PointerInput } from "./tool.ts";

/**
 * A drag that edits the document as one undo step. `editAt` gives the whole change since the press, or undefined
 * to keep the last one. `afterCancel` puts back anything outside the document.
 */
export function editDrag(
  label: string,
  editAt: (input: PointerInput) => Edit | undefined,
  afterCancel?: () => void,
): Drag {
  let gesture: Gesture | undefined;
  return {
    update(input) {
      const change = editAt(input);
      if (!change) return;
      gesture ??= beginGesture(label);
      gesture.update(change);
    },
    end: () => gesture?.end(),
    cancel() {
      gesture?.cancel();
      afterCancel?.();
    },
  };
}
