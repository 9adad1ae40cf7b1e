import { Canvas } from "@react-three/fiber";
import { type PointerEvent, type ReactNode, useEffect } from "react";
import { useCellToDraw } from "../editor/state/builtCell.ts";
import { SELECT_TOOL, useView } from "../editor/state/view.ts";
import { cancelDrag, pointerDown, pointerMove, pointerUp } from "../editor/tools/interaction.ts";
import { connectClipboard } from "../features/arranging/index.ts";
import css from "../ui/overlay.module.css";
import { pointerInput } from "../viewport/camera.ts";
import type { CellPart } from "../viewport/scenery.ts";
import { CameraRig } from "./CameraRig.tsx";
import { HUDS, LAYERS } from "./features.ts";
import { POPUPS, TEXT_FIELDS } from "./keyboard.ts";
import { NextStep } from "./NextStep.tsx";
import { Tasks } from "./Tasks.tsx";

function onPointerDown(event: PointerEvent<HTMLElement>): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  document.getSelection()?.removeAllRanges();
  const input = event.button === 0 && !event.altKey ? pointerInput(event) : undefined;
  if (!input) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  pointerDown(input);
}

function onPointerMove(event: PointerEvent): void {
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
}

function Parts({ parts }: { parts: Record<string, CellPart> }): ReactNode {
  const built = useCellToDraw();
  return built && Object.entries(parts).map(([path, Each]) => <Each key={path} built={built} />);
}

export function Viewport(): ReactNode {
  const cursor = useView(({ tool, hovered }) => (tool !== SELECT_TOOL ? "crosshair" : hovered ? "pointer" : "default"));
  useEffect(connectClipboard, []);
  return (
    <section className={css.viewport} aria-label="Viewport">
      <div
        className={css.picture}
        style={{ cursor }}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={cancelDrag}
        onPointerEnter={takeKeys}
        onPointerLeave={() => pointerMove(undefined)}
      >
        <Canvas frameloop="demand" shadows="percentage" camera={{ fov: 45, near: 0.2, far: 6000 }}>
          <CameraRig />
          <Parts parts={LAYERS} />
        </Canvas>
      </div>
      <NextStep />
      <Tasks />
      <Parts parts={HUDS} />
    </section>
  );
}
