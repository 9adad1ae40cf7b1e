import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
} from "lucide-react";
import type { Alignment } from "../../../shared/edits/align.ts";
import { alignPieces } from "../../../shared/edits/align.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { edit } from "../../editor/state/document.ts";
import { useView } from "../../editor/state/view.ts";
import { pieceCount, selectedPieces } from "./pieces.ts";

export const ALIGNMENTS: Alignment[] = ["min", "centre", "max", "spread"];

const ICONS = [
  [AlignStartVertical, AlignCenterVertical, AlignEndVertical, AlignHorizontalSpaceBetween],
  [AlignEndHorizontal, AlignCenterHorizontal, AlignStartHorizontal, AlignVerticalSpaceBetween],
  [AlignStartHorizontal, AlignCenterHorizontal, AlignEndHorizontal, AlignVerticalSpaceBetween],
];

const labelFor = (how: Alignment, axis: string): string =>
  ({
    min: `Align to least ${axis}`,
    centre: `Align centres in ${axis}`,
    max: `Align to most ${axis}`,
    spread: `Distribute along ${axis}`,
  })[how];

export const actions = (): Action[] =>
  [..."XYZ"].flatMap((name, axis) =>
    ALIGNMENTS.map(
      (how, index): Action => ({
        id: `align.${how}${name}`,
        label: labelFor(how, name),
        icon: ICONS[axis][index],
        submenu: "Align",
        enabled: () => pieceCount() > (how === "spread" ? 2 : 1),
        run: withBuiltCell((built) => {
          const pieces = selectedPieces(built, useView.getState().selection);
          edit(
            how === "spread" ? "Distribute" : "Align",
            alignPieces(built.cell.id, pieces, axis, how, built.layout.ground),
          );
        }),
      }),
    ),
  );
