import { MathUtils } from "three";
import { z } from "zod";
import type { Vec2, Vec3 } from "../../../shared/geometry/vector.ts";
import { addScaled, clamp, distance, dot, length2, subtract } from "../../../shared/geometry/vector.ts";
import type { Pose } from "../../../shared/layout/streetViews.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import { useKeymap } from "../../editor/actions/keymap.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { shownCell } from "../../editor/state/shownCell.ts";
import { storedState } from "../../editor/state/stored.ts";
import { CLICK_SLOP } from "../../editor/tools/interaction.ts";
import { cameraPose, cameraRig, EDITING_FOV, lookFrom, pointerInput, setOrthographic } from "../../viewport/camera.ts";
import { useProjection } from "../../viewport/projection.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { focusedOn, orbitAbout, scrollReader, zoomToward } from "./navigation.ts";

/** Milliseconds without a scroll after which the next one finds a new pivot. */
const GESTURE_GAP = 200;
const PINCH_PER_PIXEL = 0.01;
/** Ctrl with a mouse's wheel looks like a pinch, but has far larger steps. */
const LARGEST_PINCH = 25;
/** The ground near the horizon is too far off to swing round, at this many times the target's distance. */
const FURTHEST_PIVOT = 4;

export const useTrackpad = affectsActions(
  storedState("trackpad", z.object({ always: z.boolean() }), { always: false }),
);

/** What is under the pointer or, over the sky, the place there that is as far off as the target. */
function pivotUnder(event: MouseEvent, { eye, target }: Pose): Vec3 {
  const [ray, layout] = [pointerInput(event)?.ray, shownCell()?.layout];
  if (!ray || !layout) return target;
  const hit = hitSurface(layout, ray)?.at;
  if (hit && distance(hit, target) < Math.max(50, FURTHEST_PIVOT * distance(eye, target))) return hit;
  return addScaled(ray.origin, ray.direction, dot(subtract(target, ray.origin), ray.direction));
}

function change(move: (pose: Pose) => Pose): void {
  const pose = cameraPose();
  if (!pose) return;
  const { eye, target } = move(pose);
  lookFrom(eye, target);
}

/** Dragging the picture's whole height is one whole turn. */
function orbit(pivot: Vec3, across: number, down: number, surface: HTMLElement): void {
  if (useProjection.getState().automatic) setOrthographic(false);
  const perPixel = (-2 * Math.PI) / surface.clientHeight;
  change((pose) => orbitAbout(pose, pivot, across * perPixel, down * perPixel));
}

function pan(across: number, down: number, surface: HTMLElement): void {
  const rig = cameraRig();
  if (!rig) return;
  const perPixel = (2 * rig.controls.distance * Math.tan(MathUtils.degToRad(EDITING_FOV / 2))) / surface.clientHeight;
  void rig.controls.truck(across * perPixel, down * perPixel, false);
  rig.three().invalidate();
}

/** The left button is the tools'. With Alt it moves the camera too, for trackpads and pens. */
function dragMeaning({ button, altKey, shiftKey }: PointerEvent): "orbit" | "pan" | undefined {
  if (button === 0 && !altKey) return undefined;
  return shiftKey || (button === 1 && useKeymap.getState().preset !== "blender") ? "pan" : "orbit";
}

/** Orbits and pans by the mouse's buttons and by a trackpad. A mouse's wheel is left to the camera's controls. */
export function connectOrbiting(canvas: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  const read = scrollReader();
  let drag: { meaning: "orbit" | "pan"; last: Vec2; moved: boolean } | undefined;
  let pivot: Vec3 = [0, 0, 0];
  let lastScroll = Number.NEGATIVE_INFINITY;
  const isOurs = (event: Event): boolean => event.target === canvas && !useRoaming.getState().gait;

  function aim(event: MouseEvent): void {
    const pose = cameraPose();
    if (pose) pivot = pivotUnder(event, pose);
  }
  /** Without perspective, the target's distance is the zoom. */
  const focus = (): void => void (useProjection.getState().orthographic || change((pose) => focusedOn(pose, pivot)));

  function onPress(event: PointerEvent): void {
    const meaning = isOurs(event) ? dragMeaning(event) : undefined;
    drag = meaning && { meaning, last: [event.clientX, event.clientY], moved: false };
    if (drag) aim(event);
  }

  function onMove({ clientX, clientY, buttons }: PointerEvent): void {
    if (buttons === 0) drag = undefined;
    if (!drag) return;
    const [across, down] = [clientX - drag.last[0], clientY - drag.last[1]];
    if (!drag.moved && length2(across, down) <= CLICK_SLOP) return;
    if (!drag.moved && drag.meaning === "pan") focus();
    drag = { ...drag, last: [clientX, clientY], moved: true };
    if (drag.meaning === "orbit") orbit(pivot, across, down, canvas);
    else pan(-across, -down, canvas);
  }

  function onScroll(event: WheelEvent): void {
    const meaning = isOurs(event) ? read(event, useTrackpad.getState().always) : "wheel";
    if (meaning === "wheel") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.timeStamp - lastScroll > GESTURE_GAP) {
      aim(event);
      if (meaning !== "orbit") focus();
    }
    lastScroll = event.timeStamp;
    const { deltaX, deltaY } = event;
    if (meaning === "orbit") orbit(pivot, -deltaX / 2, -deltaY / 2, canvas);
    else if (meaning === "pan") pan(deltaX, deltaY, canvas);
    else
      change((pose) =>
        zoomToward(pose, pivot, Math.exp(clamp(deltaY, -LARGEST_PINCH, LARGEST_PINCH) * PINCH_PER_PIXEL)),
      );
  }

  window.addEventListener("pointerdown", onPress, options);
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("wheel", onScroll, options);
  return () => listening.abort();
}
