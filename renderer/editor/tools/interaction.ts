import { length2, type Vec2 } from "../../../shared/geometry/vector.ts";
import { cancelGesture, useDocument } from "../state/document.ts";
import type { OpenProject } from "../state/OpenProject.ts";
import { shownCell } from "../state/shownCell.ts";
import { hover, SELECT_TOOL, select, useView } from "../state/view.ts";
import type { Drag, PointerInput, Tool } from "./tool.ts";
import { toolById } from "./tools.ts";

type Interaction = { phase: "idle" } | { phase: "pressed"; drag: Drag; from: Vec2 } | { phase: "dragging"; drag: Drag };

/** A hand moves this many pixels in a click. */
export const CLICK_SLOP = 4;

let interaction: Interaction = { phase: "idle" };

let pointer: PointerInput | undefined;

/** Undefined while the pointer is not over the viewport. */
export const lastPointer = (): PointerInput | undefined => pointer;

const activeTool = (): Tool => toolById(useView.getState().tool);

const waiting = new Map<string, () => void>();

/** Runs a command now or, during a drag, once that is dropped. A key that repeats waits only once, by its `name`. */
export function afterDrop(name: string, command: () => void): void {
  if (interaction.phase === "idle") command();
  else waiting.set(name, command);
}

/** Says whether there was a drag that can turn. */
export function turnDragged(yaw: number): boolean {
  if (interaction.phase === "idle" || !interaction.drag.turn) return false;
  interaction = { phase: "dragging", drag: interaction.drag };
  interaction.drag.turn?.(yaw);
  return true;
}

export function pointerDown(input: PointerInput): void {
  cancelDrag();
  const built = shownCell();
  const drag = built && activeTool().press(input, built);
  if (drag) interaction = { phase: "pressed", drag, from: input.pixel };
}

/** `input` is undefined when the pointer leaves the viewport. */
export function pointerMove(input: PointerInput | undefined): void {
  pointer = input;
  if (input && interaction.phase === "pressed") {
    const { drag, from } = interaction;
    if (length2(input.pixel[0] - from[0], input.pixel[1] - from[1]) > CLICK_SLOP)
      interaction = { phase: "dragging", drag };
  }
  if (input && interaction.phase === "dragging") interaction.drag.update(input);
  const built = interaction.phase === "idle" ? shownCell() : undefined;
  if (built) activeTool().hover?.(input, built);
}

export function pointerUp(input: PointerInput): void {
  const ended = interaction;
  interaction = { phase: "idle" };
  if (ended.phase === "dragging") ended.drag.update(input);
  if (ended.phase !== "idle") ended.drag.end(input, ended.phase === "dragging");
  const commands = [...waiting.values()];
  waiting.clear();
  for (const command of commands) command();
}

export function cancelDrag(): boolean {
  waiting.clear();
  const ended = interaction;
  interaction = { phase: "idle" };
  if (ended.phase !== "idle") ended.drag.cancel();
  return ended.phase !== "idle";
}

export const chooseTool = (tool: string): void => useView.setState({ tool });

export function interactionService(project: OpenProject): void {
  project.watch(useView, (view, previous) => {
    if (view.tool === previous.tool && view.subject === previous.subject) return;
    cancelDrag();
    toolById(previous.tool).reset?.();
    hover(undefined);
    // A tool that is chosen by its key shows its preview before the pointer next moves.
    if (view.subject === previous.subject && view.tool !== SELECT_TOOL) pointerMove(pointer);
  });
}

/** Esc backs out one level at a time: a drag, a slider, a half-drawn thing, the tool, the selection, the limit to one kind. */
export function backOut(): void {
  if (cancelDrag()) return;
  if (useDocument.getState().history.mark) cancelGesture();
  else if (activeTool().reset?.()) return;
  else if (useView.getState().tool !== SELECT_TOOL) chooseTool(SELECT_TOOL);
  else if (useView.getState().selection.length > 0) select();
  else useView.setState({ onlyKind: undefined });
}
