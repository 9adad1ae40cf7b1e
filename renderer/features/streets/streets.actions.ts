import { Building2, Check, RefreshCw } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { selectedThings } from "../../editor/state/group.ts";
import { lineWithBuildings } from "./lining.ts";
import { finishStreet, useStreetDrawing } from "./streetDrawing.ts";

const drawnPoints = (): number => useStreetDrawing.getState().points.length;

function selectedStreetIds(): string[] {
  const built = currentBuiltCell();
  return built ? selectedThings(built).streets.map(({ id }) => id) : [];
}

export const actions = (): Action[] => [
  {
    id: "street.finish",
    label: "Finish the street",
    icon: Check,
    keys: ["Enter"],
    enabled: () => drawnPoints() > 1,
    run: withBuiltCell(finishStreet),
  },
  {
    id: "street.back",
    label: "Take back the street’s last point",
    keys: ["Backspace"],
    enabled: () => drawnPoints() > 0,
    run: () => useStreetDrawing.setState(({ points }) => ({ points: points.slice(0, -1) })),
  },
  {
    id: "street.line",
    label: "Line with buildings",
    icon: Building2,
    menu: ["Tools", 4],
    keys: ["Mod+L"],
    enabled: () => selectedStreetIds().length > 0,
    run: withBuiltCell((built) => lineWithBuildings(built, selectedStreetIds())),
  },
  {
    id: "street.lineAgain",
    label: "Line again",
    icon: RefreshCw,
    menu: ["Tools", 4],
    keys: ["Mod+Shift+L"],
    enabled: () => selectedStreetIds().length > 0,
    run: withBuiltCell((built) => lineWithBuildings(built, selectedStreetIds(), true)),
  },
];
