import { ClipboardCopy, ClipboardPaste, Copy, Magnet, RotateCcw, RotateCw, Scissors } from "lucide-react";
import { moveGroup } from "../../../shared/edits/motion.ts";
import { scale, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { isEmpty, pivotOf } from "../../../shared/things/things.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { nounOf, selectedGroup, selectedThings, unlockedSelection } from "../../editor/state/group.ts";
import { GRID_STEPS, useSnapping } from "../../editor/state/snapping.ts";
import { useView } from "../../editor/state/view.ts";
import { afterDrop, turnDragged } from "../../editor/tools/interaction.ts";
import { screenAxes } from "../../editor/tools/onScreen.ts";
import { canSelectOnly, kindFilters, selectableOf, setOnlyKind } from "../../editor/tools/selectables.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { toolById } from "../../editor/tools/tools.ts";
import { capitalised } from "../../ui/words.ts";
import { duplicateSelection, pasteText, useCopied } from "./clipboard.ts";

const turnInTool = (): Tool["turn"] => toolById(useView.getState().tool).turn;

function hasThings(selection = unlockedSelection()): boolean {
  const built = currentBuiltCell();
  return built !== undefined && !isEmpty(selectedThings(built, selection));
}

function nudge(shift: Vec3, built: BuiltCell): void {
  const [first] = unlockedSelection();
  const ofPoint = Number.isInteger(first.point) ? selectableOf(first).nudgePoint?.(first, shift, built) : undefined;
  const group = selectedGroup(unlockedSelection());
  if (ofPoint) edit(`Move ${selectableOf(first).noun} point`, ofPoint);
  else edit(`Nudge ${nounOf(group)}`, moveGroup(built.cell.id, group, { shift }, built.layout.ground));
}

function turn(yaw: number, built: BuiltCell): void {
  const [group, pivot] = [selectedGroup(unlockedSelection()), pivotOf(selectedThings(built, unlockedSelection()))];
  edit(`Turn ${nounOf(group)}`, moveGroup(built.cell.id, group, { yaw, pivot }, built.layout.ground));
}

/** What is about to be placed, or else what is being dragged, or else the selection. */
function turnWhatIsInHand(yaw: number): void {
  const own = turnInTool();
  if (own) own(yaw);
  else if (!turnDragged(yaw))
    afterDrop(
      "turn",
      withBuiltCell((built) => turn(yaw, built)),
    );
}

const NUDGES = [
  { name: "left", key: "ArrowLeft", axis: "right", way: -1 },
  { name: "right", key: "ArrowRight", axis: "right", way: 1 },
  { name: "away", key: "ArrowUp", axis: "away", way: 1 },
  { name: "nearer", key: "ArrowDown", axis: "away", way: -1 },
] as const;

const TURNS = [
  { name: "left", key: "Q", icon: RotateCcw, way: 1 },
  { name: "right", key: "E", icon: RotateCw, way: -1 },
];

/** "Anything", then the kinds that are too small and too many to be selected along with the rest. */
function kindFilterActions(): Action[] {
  return kindFilters().map(({ kind, label }, index) => ({
    id: `selectOnly.${kind ?? "anything"}`,
    label: kind ? `Select only ${label.toLowerCase()}` : "Select anything",
    menu: ["Edit", 5],
    keys: [`Alt+${index + 1}`],
    enabled: () => canSelectOnly(kind),
    checked: () => useView.getState().onlyKind === kind,
    run: () => setOnlyKind(kind),
  }));
}

function stepGrid(by: number): void {
  useSnapping.setState(({ grid }) => ({ grid: GRID_STEPS[GRID_STEPS.indexOf(grid) + by] ?? grid }));
}

export const actions = (): Action[] => [
  {
    id: "edit.duplicate",
    label: "Duplicate",
    icon: Copy,
    menu: ["Edit", 4],
    keys: ["Mod+D"],
    enabled: () => hasThings([...useView.getState().selection]),
    run: withBuiltCell(duplicateSelection),
  },
  // The keys and the menu bar reach these through the system. They are here for the context menu and the palette.
  ...(["cut", "copy"] as const).map(
    (verb): Action => ({
      id: `edit.${verb}`,
      label: capitalised(verb),
      icon: verb === "cut" ? Scissors : ClipboardCopy,
      systemKeys: verb === "cut" ? "Mod+X" : "Mod+C",
      enabled: hasThings,
      run: () => document.execCommand(verb),
    }),
  ),
  {
    id: "edit.paste",
    label: "Paste",
    icon: ClipboardPaste,
    systemKeys: "Mod+V",
    enabled: () => inCell() && useCopied.getState().text !== undefined,
    run: () => pasteText(useCopied.getState().text ?? ""),
  },
  ...NUDGES.map(
    ({ name, key, axis, way }): Action => ({
      id: `nudge.${name}`,
      label: `Nudge ${name}`,
      keys: [key],
      enabled: hasThings,
      run: withBuiltCell((built) => nudge(scale(screenAxes()[axis], way * useSnapping.getState().grid), built)),
    }),
  ),
  ...TURNS.flatMap(({ name, key, icon, way }): Action[] => {
    const enabled = (): boolean => turnInTool() !== undefined || hasThings();
    const byStep = (): void => turnWhatIsInHand(way * useSnapping.getState().angle);
    const byQuarter = (): void => turnWhatIsInHand(way * 90);
    return [
      {
        id: `turn.${name}`,
        label: `Turn ${name}`,
        icon,
        menu: ["Edit", 6],
        keys: [key],
        enabled,
        duringDrag: true,
        run: byStep,
      },
      {
        id: `turn.${name}Quarter`,
        label: `Quarter turn ${name}`,
        keys: [`Shift+${key}`],
        enabled,
        duringDrag: true,
        run: byQuarter,
      },
    ];
  }),
  ...kindFilterActions(),
  {
    id: "snap.toggle",
    label: "Snap to the grid",
    icon: Magnet,
    menu: ["Tools", 5],
    keys: ["G"],
    duringDrag: true,
    enabled: inCell,
    checked: () => useSnapping.getState().on,
    run: () => useSnapping.setState(({ on }) => ({ on: !on })),
  },
  {
    id: "snap.finer",
    label: "Finer grid",
    menu: ["Tools", 5],
    keys: ["["],
    duringDrag: true,
    enabled: inCell,
    run: () => stepGrid(-1),
  },
  {
    id: "snap.coarser",
    label: "Coarser grid",
    menu: ["Tools", 5],
    keys: ["]"],
    duringDrag: true,
    enabled: inCell,
    run: () => stepGrid(1),
  },
];
