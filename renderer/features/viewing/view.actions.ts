import { CircleDot, Focus, Map as MapIcon, Moon } from "lucide-react";
import { STATES } from "../../../shared/format/cell.ts";
import type { Action } from "../../editor/actions/action.ts";
import { hasBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { shownCell } from "../../editor/state/shownCell.ts";
import { useView } from "../../editor/state/view.ts";
import { listed, liveSelection, selectableOf } from "../../editor/tools/selectables.ts";
import { capitalised } from "../../ui/words.ts";
import { framePoints, setOrthographic, toggleSide } from "../../viewport/camera.ts";
import { outlineOf } from "../../viewport/framing.ts";
import { useProjection } from "../../viewport/projection.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { stepBackFromSpecimen } from "../recipes/index.ts";
import { toggleCableShadows, toggleGrid, toggleNight, useEnvironment } from "./environment.ts";
import { useTrackpad } from "./orbiting.ts";

const SIDE_KEYS = [
  ["front", "Num1"],
  ["back", "Mod+Num1"],
  ["right", "Num3"],
  ["left", "Mod+Num3"],
] as const;

function frameSelection(): void {
  const built = currentBuiltCell();
  if (!built) return;
  const points = liveSelection(built).flatMap((item) => selectableOf(item).points(item, built) ?? []);
  if (points.length > 0) framePoints(points);
  else frameEverything();
}

function frameEverything(): void {
  const built = shownCell();
  if (!built) return;
  framePoints([...outlineOf(built), ...listed(built).flatMap((item) => selectableOf(item).points(item, built) ?? [])]);
  if (useView.getState().subject?.kind === "recipe") stepBackFromSpecimen(true);
}

export const actions: Action[] = [
  ...STATES.map(
    (state, index): Action => ({
      id: `state.${state}`,
      label: capitalised(state),
      menu: ["View", 0],
      keys: [String(index + 1)],
      duringDrag: true,
      enabled: () => hasBuiltCell() && useView.getState().subject?.kind === "cell",
      checked: () => useView.getState().state === state,
      run: () => useView.setState({ state }),
    }),
  ),
  {
    id: "view.frame",
    label: "Frame selection",
    icon: Focus,
    menu: ["View", 1],
    keys: ["F"],
    enabled: hasBuiltCell,
    run: frameSelection,
  },
  {
    id: "view.frameAll",
    label: "Frame everything",
    menu: ["View", 1],
    keys: ["Home"],
    enabled: hasBuiltCell,
    run: frameEverything,
  },
  {
    id: "view.top",
    label: "Top view",
    icon: MapIcon,
    menu: ["View", 1],
    keys: ["T", "Num7"],
    enabled: hasBuiltCell,
    run: () => toggleSide("top"),
  },
  ...SIDE_KEYS.map(
    ([side, key]): Action => ({
      id: `view.${side}`,
      label: `${capitalised(side)} view`,
      menu: ["View", 1],
      keys: [key],
      enabled: hasBuiltCell,
      run: () => toggleSide(side),
    }),
  ),
  {
    id: "view.orthographic",
    label: "Orthographic",
    menu: ["View", 1],
    keys: ["Num5"],
    enabled: () => hasBuiltCell() && !useRoaming.getState().gait,
    checked: () => useProjection.getState().orthographic,
    run: () => setOrthographic(!useProjection.getState().orthographic),
  },
  {
    id: "view.trackpad",
    label: "Scrolling always orbits (trackpad)",
    menu: ["View", 2],
    checked: () => useTrackpad.getState().always,
    run: () => useTrackpad.setState(({ always }) => ({ always: !always })),
  },
  {
    id: "view.fixings",
    label: "Show fixings",
    icon: CircleDot,
    menu: ["View", 3],
    keys: ["H"],
    checked: () => useView.getState().showFixings,
    run: () => useView.setState(({ showFixings }) => ({ showFixings: !showFixings })),
  },
  {
    id: "view.night",
    label: "Night",
    icon: Moon,
    menu: ["View", 3],
    keys: ["N"],
    checked: () => useEnvironment.getState().night,
    run: toggleNight,
  },
  {
    id: "view.cableShadows",
    label: "Shadows of all cables",
    menu: ["View", 3],
    checked: () => useEnvironment.getState().cableShadows,
    run: toggleCableShadows,
  },
  {
    id: "view.grid",
    label: "Show grid",
    menu: ["View", 3],
    checked: () => useEnvironment.getState().grid,
    run: toggleGrid,
  },
];
