import { Check } from "lucide-react";
import { FEWEST_CORNERS } from "../../../shared/edits/zones.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { finishZone, useZoneDrawing, useZonesShown } from "./zoneDrawing.ts";

const drawnCorners = (): number => useZoneDrawing.getState().points.length;

export const actions = (): Action[] => [
  {
    id: "zone.finish",
    label: "Finish the zone",
    icon: Check,
    keys: ["Enter"],
    enabled: () => drawnCorners() >= FEWEST_CORNERS,
    run: withBuiltCell(finishZone),
  },
  {
    id: "zone.back",
    label: "Take back the zone’s last corner",
    keys: ["Backspace"],
    enabled: () => drawnCorners() > 0,
    run: () => useZoneDrawing.setState(({ points }) => ({ points: points.slice(0, -1) })),
  },
  {
    id: "view.zones",
    label: "Show zones",
    menu: ["View", 3],
    enabled: inCell,
    checked: () => useZonesShown.getState().shown,
    run: () => useZonesShown.setState(({ shown }) => ({ shown: !shown })),
  },
];
