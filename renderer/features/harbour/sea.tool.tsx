import { Waves } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { addSea } from "../../../shared/edits/harbour.ts";
import { HARBOUR_LIMITS, seaSchema } from "../../../shared/format/harbour.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { seaBetween, snappedOnLevel } from "./seaShape.ts";

/** Metres from the ground down to new water: a quay's height. */
const FREEBOARD = 1.5;
/** A click makes a sea of this many metres a side. */
const CLICKED_SIZE = 32;

const useAim = create<{ at?: Vec3 }>(() => ({}));

function cornerUnder(input: PointerInput, { layout }: BuiltCell): Vec3 | undefined {
  const hit = hitGround(layout.ground, input.ray);
  return hit && snappedOnLevel(input, hit.at[1]);
}

function Overlay(): ReactNode {
  const { at } = useAim();
  return at && <Markers onTop markers={[{ at, shape: "ring", color: ACCENT, size: 16 }]} />;
}

export const tool: Tool = {
  id: "sea",
  label: "Draw a sea",
  icon: Waves,
  key: "K",
  group: "Build",
  order: 13,
  subjects: ["cell"],
  hint: "Drag from one corner of the water to the opposite one.",
  Overlay,
  hover: (input, built) => useAim.setState({ at: input && cornerUnder(input, built) }),
  press(input, built) {
    const from = cornerUnder(input, built);
    if (!from) return undefined;
    if ((built.cell.seas?.length ?? 0) >= HARBOUR_LIMITS.seas) {
      notify("warning", "No room for another sea", `A cell can have ${HARBOUR_LIMITS.seas}.`);
      return undefined;
    }
    const sea = seaSchema.parse({
      id: newId("sea"),
      at: from.with(1, from[1] - FREEBOARD),
      size: [CLICKED_SIZE, CLICKED_SIZE],
    });
    const drag = editDrag("Add sea", (next) => {
      const to = snappedOnLevel(next, from[1]);
      return to && addSea(built.cell.id, { ...sea, ...seaBetween(from, to, sea.at[1], sea.cubeSize) });
    });
    return {
      ...drag,
      end(last, moved) {
        if (moved) drag.end(last, moved);
        else edit("Add sea", addSea(built.cell.id, sea));
        useView.setState({ tool: SELECT_TOOL });
        select({ kind: "sea", id: sea.id });
      },
    };
  },
};
