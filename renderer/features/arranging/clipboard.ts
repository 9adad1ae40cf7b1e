import { create } from "zustand";
import {
  type Clip,
  clipOf,
  parseClip,
  pasteClip,
  printClip,
  whyTooFull,
  withNewIds,
} from "../../../shared/edits/clip.ts";
import { freeShift } from "../../../shared/edits/freeShift.ts";
import { moved } from "../../../shared/edits/motion.ts";
import { removeGroup } from "../../../shared/edits/remove.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { FLAT_GROUND } from "../../../shared/layout/ground.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { isEmpty, pivotOf } from "../../../shared/things/things.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { nounOf, selectedGroup, selectedThings, selectThings, unlockedSelection } from "../../editor/state/group.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { snapLength } from "../../editor/state/snapping.ts";
import { SELECT_TOOL, useView } from "../../editor/state/view.ts";
import { afterDrop, chooseTool, lastPointer } from "../../editor/tools/interaction.ts";
import { isOnScreen } from "../../editor/tools/onScreen.ts";
import { framePoints } from "../../viewport/camera.ts";

const selectedClip = ({ cell, layout }: BuiltCell): Clip =>
  clipOf(cell, currentProject().recipes, selectedGroup(), layout, currentProject().styles);

function put(label: string, clip: Clip, shift: Vec3, { cell, layout }: BuiltCell): void {
  const whyNot = whyTooFull(cell, clip);
  if (whyNot) {
    notify("error", "The cell is full", whyNot);
    return;
  }
  const copy = withNewIds({ ...clip, ...moved(clip, { shift }, FLAT_GROUND, layout.ground) });
  edit(label, pasteClip(cell.id, copy));
  chooseTool(SELECT_TOOL);
  selectThings(copy);
  if (!isOnScreen(pivotOf(copy))) framePoints([...layout.buildings.map(({ frame }) => frame.at), pivotOf(copy)]);
}

export function duplicateSelection(built: BuiltCell): void {
  const clip = selectedClip(built);
  put(`Duplicate ${nounOf(selectedGroup())}`, clip, freeShift(clip, built), built);
}

/** Under the pointer, if that is over the ground; else where it was copied from, or the nearest free place beside. */
function paste(clip: Clip, built: BuiltCell): void {
  const ray = lastPointer()?.ray;
  const at = ray && hitGround(built.layout.ground, ray)?.at;
  const [x, , z] = pivotOf(clip);
  put("Paste", clip, at ? [snapLength(at[0] - x), 0, snapLength(at[2] - z)] : freeShift(clip, built), built);
}

/** What was last copied here. The page may read the system's clipboard only while the user pastes by keys or the menu bar. */
export const useCopied = create<{ text?: string }>(() => ({}));

export function pasteText(text: string): void {
  const built = currentBuiltCell();
  if (built) void reportingFailure("Nothing was pasted", async () => paste(parseClip(text), built));
}

function cut({ cell, layout }: BuiltCell): void {
  const group = selectedGroup(unlockedSelection());
  edit(`Cut ${nounOf(group)}`, removeGroup(cell.id, group, { placed: layout.buildings }));
}

/** On Linux, letting go of the middle button pastes, and that button pans the camera. */
let isAfterMiddleClick = false;

function onClipboard(event: ClipboardEvent): void {
  const isForText = document.activeElement?.closest("input, textarea, [role=dialog]");
  const copiesText = event.type !== "paste" && document.getSelection()?.toString();
  if (isAfterMiddleClick || isForText || copiesText || useView.getState().subject?.kind !== "cell") return;
  const built = currentBuiltCell();
  if (!built || !event.clipboardData) return;
  event.preventDefault();
  if (event.type === "paste") {
    const text = event.clipboardData.getData("text/plain");
    afterDrop("paste", () => pasteText(text));
  } else if (!isEmpty(selectedThings(built))) {
    const text = printClip(selectedClip(built));
    event.clipboardData.setData("text/plain", text);
    useCopied.setState({ text });
    if (event.type === "cut") afterDrop("cut", withBuiltCell(cut));
  }
}

/** The keys and the Edit menu both raise the DOM's clipboard events. Returns a way to stop listening. */
export function connectClipboard(): () => void {
  const listening = new AbortController();
  for (const type of ["copy", "cut", "paste"] as const) {
    document.addEventListener(type, onClipboard, { signal: listening.signal });
  }
  function onPointerUp({ button }: PointerEvent): void {
    isAfterMiddleClick = button === 1;
    setTimeout(() => {
      isAfterMiddleClick = false;
    });
  }
  window.addEventListener("pointerup", onPointerUp, { signal: listening.signal, capture: true });
  return () => listening.abort();
}
