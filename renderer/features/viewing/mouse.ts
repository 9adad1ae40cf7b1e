import { CLICK_SLOP } from "../../editor/tools/interaction.ts";

const RADIANS_PER_PIXEL = 0.003;

interface Listeners {
  look(turn: number, tilt: number): void;
  wheel(notches: number): void;
  leave(): void;
}

/** Takes the mouse from the tools. A drag looks round; after a click, the mouse does so with no button held. */
export function holdMouse(signal: AbortSignal, canvas: HTMLElement, { look, wheel, leave }: Listeners): void {
  let dragged: number | undefined;
  const isLocked = (): boolean => document.pointerLockElement === canvas;

  function on<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void {
    const onCanvas = (event: WindowEventMap[Name]): void => {
      if (event.target !== canvas) return;
      event.stopPropagation();
      listener(event);
    };
    window.addEventListener(name, onCanvas, { signal, capture: true });
  }

  on("pointerdown", ({ pointerId }) => {
    if (isLocked()) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    canvas.setPointerCapture(pointerId);
    dragged = 0;
  });
  on("pointermove", ({ movementX, movementY }) => {
    if (dragged !== undefined) dragged += Math.abs(movementX) + Math.abs(movementY);
    if (dragged !== undefined || isLocked()) look(-movementX * RADIANS_PER_PIXEL, -movementY * RADIANS_PER_PIXEL);
  });
  on("pointerup", () => {
    // Where the system refuses, dragging still works.
    if (dragged !== undefined && dragged < CLICK_SLOP) canvas.requestPointerLock().catch(() => undefined);
    dragged = undefined;
  });
  on("pointercancel", () => {
    dragged = undefined;
  });
  on("wheel", ({ deltaY }) => wheel(-deltaY / 100));
  // Esc frees a held pointer without any key event. So does switching windows, which should not end the walk.
  document.addEventListener("pointerlockchange", () => !isLocked() && document.hasFocus() && leave(), { signal });

  canvas.style.cursor = "grab";
  signal.addEventListener("abort", () => {
    canvas.style.cursor = "";
    if (isLocked()) document.exitPointerLock();
  });
}
