import { ArrowDownToLine, ArrowUpFromLine, Eraser, MoveHorizontal, Pin } from "lucide-react";
import { scale } from "../../../shared/geometry/vector.ts";
import type { HarbourInput } from "../../../shared/harbour/inputs.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { screenAxes } from "../../editor/tools/onScreen.ts";
import { keepDents, mendDents, playWith, resetPlay, runWinches, usePlaySummary, winchesInHand } from "./play.ts";

/** Metres a second. */
const PUSH = 3;

const hasWinch = (): boolean => Boolean(currentBuiltCell()?.cell.winches?.length);
const hasHits = (): boolean => usePlaySummary.getState().hits > 0;

function pushLoads(): void {
  const velocity = scale(screenAxes().right, PUSH);
  playWith(...winchesInHand().map(({ id }): HarbourInput => ({ kind: "push", winch: id, velocity })));
}

const running = (run: number): Pick<Action, "menu" | "enabled" | "checked" | "duringDrag" | "run"> => ({
  duringDrag: true,
  menu: ["Tools", 8],
  enabled: hasWinch,
  checked: () => usePlaySummary.getState().run === run,
  run: () => runWinches(run),
});

export const actions: Action[] = [
  { id: "winch.payOut", label: "Pay out", icon: ArrowDownToLine, keys: ["O"], ...running(1) },
  { id: "winch.haulIn", label: "Haul in", icon: ArrowUpFromLine, keys: ["I"], ...running(-1) },
  {
    id: "winch.push",
    label: "Push the load",
    icon: MoveHorizontal,
    menu: ["Tools", 8],
    enabled: hasWinch,
    run: pushLoads,
  },
  {
    id: "dents.keep",
    label: "Keep dents",
    icon: Pin,
    menu: ["Tools", 9],
    enabled: hasHits,
    run: withBuiltCell(({ cell }) => keepDents(cell.id)),
  },
  {
    id: "dents.reset",
    label: "Reset dents",
    icon: Eraser,
    menu: ["Tools", 9],
    enabled: hasHits,
    run: () => mendDents(),
  },
  { id: "clock.reset", label: "Reset play", menu: ["View", 8], keys: ["Shift+Space"], enabled: inCell, run: resetPlay },
];
