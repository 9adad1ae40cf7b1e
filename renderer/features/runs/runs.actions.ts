import { Check } from "lucide-react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { setStretchKind } from "../../../shared/edits/routes.ts";
import type { Wire } from "../../../shared/format/cell.ts";
import type { Run } from "../../../shared/format/dressing.ts";
import { stretchKindAt } from "../../../shared/format/dressing.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { findById } from "../../../shared/util/ids.ts";
import { times } from "../../../shared/util/times.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { edit } from "../../editor/state/document.ts";
import { unlockedSelection } from "../../editor/state/group.ts";
import { kindAfter, stretchOf, useStretchKind } from "../../editor/state/stretchKind.ts";
import type { Selected } from "../../editor/state/view.ts";
import { useView } from "../../editor/state/view.ts";
import { finishRun, useRunDrawing } from "./runDrawing.ts";

const drawnPoints = (): number => useRunDrawing.getState().placed.length;
const isDrawing = (): boolean => ["run", "wire"].includes(useView.getState().tool);
const selectedRoutes = (): Selected[] => unlockedSelection().filter(({ kind }) => kind === "run" || kind === "wire");

function switchSelected({ cell }: BuiltCell): void {
  const edits = selectedRoutes().flatMap((item) => {
    const list = item.kind === "run" ? "runs" : "wires";
    const route = findById<Run | Wire>(cell[list] ?? [], item.id);
    if (!route) return [];
    const chosen = stretchOf(item, route.points.length);
    const kind = kindAfter(stretchKindAt(route, chosen ?? 0));
    const indices = chosen === undefined ? times(route.points.length - 1, (index) => index) : [chosen];
    return indices.map((index) => setStretchKind(cell.id, list, item.id, index, kind));
  });
  edit("Change stretch", inSequence(...edits));
}

export const actions = (): Action[] => [
  {
    id: "run.finish",
    label: "Finish the run",
    icon: Check,
    keys: ["Enter"],
    enabled: () => drawnPoints() > 1,
    run: withBuiltCell(finishRun),
  },
  {
    id: "run.back",
    label: "Take back the run’s last point",
    keys: ["Backspace"],
    enabled: () => drawnPoints() > 0,
    run: () => useRunDrawing.setState(({ placed }) => ({ placed: placed.slice(0, -1) })),
  },
  {
    id: "stretch.switch",
    label: "Switch between hang, hug and drape",
    keys: ["Tab"],
    enabled: () => isDrawing() || selectedRoutes().length > 0,
    run: () =>
      isDrawing()
        ? useStretchKind.setState(({ kind }) => ({ kind: kindAfter(kind) }))
        : withBuiltCell(switchSelected)(),
  },
];
