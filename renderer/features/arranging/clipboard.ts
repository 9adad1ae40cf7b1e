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
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { nounOf, selectedGroup, selectedThings, selectThings } from "../../editor/state/group.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { snapLength } from "../../editor/state/snapping.ts";
import { SELECT_TOOL, useView } from "../../editor/state/view.ts";
import { cancelDrag, chooseTool, lastPointer } from "../../editor/tools/interaction.ts";
import { isOnScreen } from "../../editor/tools/onScreen.ts";
import { framePoints } from "../../viewport/camera.ts";

const selectedClip = ({ cell, layout }: BuiltCell): Clip =>
  clipOf(cell, currentProject().recipes, selectedGroup(), layout);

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

/** On Linux, letting go of the middle button pastes, and that button pans the camera. */
let isAfterMiddleClick = false;

function onClipboard(event: ClipboardEvent): void {
  const isForText = document.activeElement?.closest("input, textarea, [role=dialog]");
  const copiesText = event.type !== "paste" && document.getSelection()?.toString();
  if (isAfterMiddleClick || isForText || copiesText || useView.getState().subject?.kind !== "cell") return;
  cancelDrag();
  const built = currentBuiltCell();
  if (!built || !event.clipboardData) return;
  event.preventDefault();
  if (event.type === "paste") {
    const text = event.clipboardData.getData("text/plain");
    void reportingFailure("Nothing was pasted", async () => paste(parseClip(text), built));
  } else if (!isEmpty(selectedThings(built))) {
    event.clipboardData.setData("text/plain", printClip(selectedClip(built)));
    const group = selectedGroup();
    if (event.type === "cut")
      edit(`Cut ${nounOf(group)}`, removeGroup(built.cell.id, group, { placed: built.layout.buildings }));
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
