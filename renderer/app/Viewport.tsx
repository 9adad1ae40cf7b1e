import { Canvas } from "@react-three/fiber";
import { type PointerEvent, type ReactNode, useEffect } from "react";
import type { Vec2 } from "../../shared/geometry/vector.ts";
import { length2 } from "../../shared/geometry/vector.ts";
import { contextSections, openContextMenu, selectForMenu } from "../editor/actions/contextMenu.ts";
import { useCellToDraw } from "../editor/state/builtCell.ts";
import { withItsGroup } from "../editor/state/group.ts";
import { shownCell, shownOf } from "../editor/state/shownCell.ts";
import { SELECT_TOOL, select, useView } from "../editor/state/view.ts";
import { useVisibility } from "../editor/state/visibility.ts";
import { CLICK_SLOP, cancelDrag, pointerDown, pointerMove, pointerUp } from "../editor/tools/interaction.ts";
import { hitAt, selectableOf } from "../editor/tools/selectables.ts";
import { connectClipboard } from "../features/arranging/index.ts";
import css from "../ui/overlay.module.css";
import { pointerInput } from "../viewport/camera.ts";
import type { PointerInput } from "../viewport/pointerInput.ts";
import type { CellPart } from "../viewport/scenery.ts";
import { CameraRig } from "./CameraRig.tsx";
import { HUDS, LAYERS } from "./features.ts";
import { POPUPS, TEXT_FIELDS } from "./keyboard.ts";
import { NextStep } from "./NextStep.tsx";
import { Tasks } from "./Tasks.tsx";

/** Where the right button went down. Dragged, it orbits; let go on the spot, it opens the menu. */
let rightPress: Vec2 | undefined;

function openMenu(event: PointerEvent, input: PointerInput): void {
  const built = shownCell();
  if (!built) return;
  const item = hitAt(input, built);
  if (!item || !selectableOf(item).isHandle) selectForMenu(item ? [item] : []);
  if (item && useView.getState().selection.length === 1) select(...withItsGroup(item, built.cell));
  openContextMenu(event, contextSections(), input);
}

function onPointerDown(event: PointerEvent<HTMLElement>): void {
  rightPress = event.button === 2 ? [event.clientX, event.clientY] : undefined;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  document.getSelection()?.removeAllRanges();
  const input = event.button === 0 && !event.altKey ? pointerInput(event) : undefined;
  if (!input) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  pointerDown(input);
}

function onPointerMove(event: PointerEvent): void {
  if (rightPress && length2(event.clientX - rightPress[0], event.clientY - rightPress[1]) > CLICK_SLOP)
    rightPress = undefined;
  const movesCamera = event.buttons > 1 || (event.buttons === 1 && event.altKey);
  pointerMove(movesCamera ? undefined : pointerInput(event));
}

/** The keys go where the pointer is, unless something is being typed. */
function takeKeys({ buttons }: PointerEvent): void {
  const focused = document.activeElement;
  if (buttons === 0 && focused instanceof HTMLElement && !focused.matches(TEXT_FIELDS) && !focused.closest(POPUPS))
    focused.blur();
}

function onPointerUp(event: PointerEvent): void {
  const input = pointerInput(event);
  if (input) pointerUp(input);
  if (input && rightPress) openMenu(event, input);
  rightPress = undefined;
}

function Parts({ parts, whole }: { parts: Record<string, CellPart>; whole?: boolean }): ReactNode {
  const [cell, visibility] = [useCellToDraw(), useVisibility()];
  const built = cell && (whole ? cell : shownOf(cell, visibility));
  return built && Object.entries(parts).map(([path, Each]) => <Each key={path} built={built} />);
}

export function Viewport(): ReactNode {
  const cursor = useView(({ tool, hovered }) => (tool !== SELECT_TOOL ? "crosshair" : hovered ? "pointer" : "default"));
  useEffect(connectClipboard, []);
  return (
    <section className={css.viewport} aria-label="Viewport" onPointerEnter={takeKeys}>
      <div
        className={css.picture}
        style={{ cursor }}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={cancelDrag}
        onPointerLeave={() => pointerMove(undefined)}
      >
        <Canvas frameloop="demand" shadows="percentage" camera={{ fov: 45, near: 0.2, far: 6000 }}>
          <CameraRig />
          <Parts parts={LAYERS} />
        </Canvas>
      </div>
      <NextStep />
      <Tasks />
      <Parts parts={HUDS} whole />
    </section>
  );
}
