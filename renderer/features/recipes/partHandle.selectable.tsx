import { Move3d } from "lucide-react";
import { useView } from "../../editor/state/view.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { handleDrag } from "./partDrags.ts";
import { boxWithHandles, HANDLES, handleUnder } from "./partHandles.ts";

/** The handles of the selected part. Each one's id is its place in `HANDLES`, and the part's highlight draws them. */
export const selectable: Selectable = {
  kind: "partHandle",
  noun: "handle",
  icon: Move3d,
  subjects: ["recipe"],
  order: 0,
  isHandle: true,
  hitTest(input, built) {
    const box = boxWithHandles(built, useView.getState());
    const handle = box && handleUnder(input, box);
    return handle && { kind: "partHandle", id: String(HANDLES.indexOf(handle)) };
  },
  points: () => undefined,
  drag({ id }, input, built) {
    const box = boxWithHandles(built, useView.getState());
    return box && handleDrag(built, box, HANDLES[Number(id)], input);
  },
  Inspector: () => null,
  Highlight: () => null,
};
