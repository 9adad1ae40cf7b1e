import { create } from "zustand";
import { numberedName } from "../../../shared/edits/project.ts";
import { addZone } from "../../../shared/edits/zones.ts";
import type { Zone } from "../../../shared/format/cell.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";

export const ZONE_PRESETS = {
  messy: { mess: 1 },
  wrecked: { state: "broken" },
  clear: { keepClear: true },
  styled: {},
} satisfies Record<string, Partial<Zone>>;

export type ZonePreset = keyof typeof ZONE_PRESETS;

export const useZoneDrawing = affectsActions(
  create<{ points: Vec2[]; preset: ZonePreset; style?: string }>(() => ({ points: [], preset: "messy" })),
);

export const useZonesShown = affectsActions(create(() => ({ shown: true })));

export function finishZone({ cell: { id: cellId, zones = [] } }: BuiltCell): void {
  const { points, preset, style } = useZoneDrawing.getState();
  if (zones.length >= LIMITS.zones) {
    notify("error", "The zone was not added", `A cell can have ${LIMITS.zones} zones at most.`);
    return;
  }
  const id = newId("zone");
  edit(
    "Draw zone",
    addZone(cellId, {
      id,
      name: numberedName("Zone", zones),
      points,
      ...ZONE_PRESETS[preset],
      ...(preset === "styled" && style && { style }),
    }),
  );
  useZonesShown.setState({ shown: true });
  select({ kind: "zone", id });
  useView.setState({ tool: SELECT_TOOL });
}
