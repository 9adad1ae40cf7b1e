import { Check } from "lucide-react";
import { inSequence } from "../../../shared/edits/edit.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { edit } from "../../editor/state/document.ts";
import { useSnapping } from "../../editor/state/snapping.ts";
import { selectedPoleIds, turnPole } from "./automaticPoles.ts";
import { finishLine, useLineDrawing } from "./lineDrawing.ts";

const drawnPoints = (): number => useLineDrawing.getState().points.length;

const turning = (way: string, key: string, sign: number): Action => ({
  id: `pole.turn.${way}`,
  label: `Turn the pole ${way}`,
  keys: [key],
  enabled: () => selectedPoleIds().length > 0,
  run: withBuiltCell(({ cell }) =>
    edit(
      "Turn pole",
      inSequence(...selectedPoleIds().map((id) => turnPole(cell, id, sign * useSnapping.getState().angle))),
    ),
  ),
});

export const actions = (): Action[] => [
  {
    id: "poleLine.finish",
    label: "Finish the pole line",
    icon: Check,
    keys: ["Enter"],
    enabled: () => drawnPoints() > 1,
    run: withBuiltCell(finishLine),
  },
  {
    id: "poleLine.back",
    label: "Take back the pole line’s last point",
    keys: ["Backspace"],
    enabled: () => drawnPoints() > 0,
    run: () => useLineDrawing.setState(({ points }) => ({ points: points.slice(0, -1) })),
  },
  turning("left", "Q", 1),
  turning("right", "E", -1),
];
