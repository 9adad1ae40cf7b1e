import { Weight } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { addWinch } from "../../../shared/edits/harbour.ts";
import { HARBOUR_LIMITS, winchSchema } from "../../../shared/format/harbour.ts";
import { add, clamp, round, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { dropUnder, heldAt, winchSpot } from "./winchSpot.ts";

const useAim = create<{ top?: Vec3 }>(() => ({}));

/** Short enough for the load to hang clear. */
const lengthUnder = (top: Vec3, { layout }: BuiltCell): number => round(clamp(dropUnder(top, layout) - 1.5, 1, 5), 1);

function place(input: PointerInput, built: BuiltCell): void {
  const { cell, layout } = built;
  const spot = winchSpot(input, layout);
  if (!spot) return;
  if ((cell.winches?.length ?? 0) >= HARBOUR_LIMITS.winches) {
    notify("warning", "No room for another winch", `A cell can have ${HARBOUR_LIMITS.winches}.`);
    return;
  }
  const winch = winchSchema.parse({
    id: newId("winch"),
    ...heldAt(spot.top, spot.building, layout),
    length: lengthUnder(spot.top, built),
  });
  edit("Add winch", addWinch(cell.id, winch));
  useView.setState({ tool: SELECT_TOOL });
  select({ kind: "winch", id: winch.id });
}

function Overlay({ built }: { built: BuiltCell }): ReactNode {
  const { top } = useAim();
  if (!top) return null;
  const [load, floor] = [lengthUnder(top, built), dropUnder(top, built.layout)].map((drop) => add(top, [0, -drop, 0]));
  return (
    <>
      <Strokes color={ACCENT} lines={[[top, load]]} />
      <Strokes color={ACCENT} width={1} opacity={0.5} lines={[[load, floor]]} />
      <Markers
        onTop
        markers={[
          { at: top, shape: "ring", color: ACCENT, size: 16 },
          { at: load, shape: "circle", color: ACCENT, size: 20 },
        ]}
      />
    </>
  );
}

export const tool: Tool = {
  id: "winch",
  label: "Hang a winch",
  icon: Weight,
  key: "L",
  group: "Play",
  order: 72,
  subjects: ["cell"],
  hint: "Click a crane's jib, a beam or a wall to hang a winch from it, or the ground to hang one above that.",
  Overlay,
  hover: (input, { layout }) => useAim.setState({ top: input && winchSpot(input, layout)?.top }),
  press: (_, built) => ({ update: () => {}, end: (last) => place(last, built), cancel: () => {} }),
};
