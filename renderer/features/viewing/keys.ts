/** By their place on the keyboard, so that they keep their shape on any layout. */
const AXES = {
  ahead: [
    ["KeyW", "ArrowUp"],
    ["KeyS", "ArrowDown"],
  ],
  aside: [["KeyD"], ["KeyA"]],
  rise: [["KeyE"], ["KeyQ"]],
  turn: [["ArrowLeft"], ["ArrowRight"]],
  tilt: [["PageUp"], ["PageDown"]],
};
const CODES = new Set(Object.values(AXES).flat(2));

/** Each axis is -1, 0 or 1. */
export type Steering = Record<keyof typeof AXES, number> & { hurry: boolean };

/** A slow frame moves the camera no further than this many seconds' worth. */
const LONGEST_FRAME = 0.5;
const OWNS_ITS_KEYS = "input, textarea, select, [role=dialog], [role=menu], [role=listbox], [role=slider]";

/** Takes the movement keys before the editor's shortcuts see them, and calls `steer` for as long as one is held. */
export function holdKeys(
  signal: AbortSignal,
  steer: (steering: Steering, seconds: number) => void,
  leave: () => void,
): void {
  const held = new Set<string>();
  let hurry = false;
  let last = 0;
  let frame = 0;

  const axis = (name: keyof typeof AXES): number => {
    const [more, less] = AXES[name].map((codes) => Number(codes.some((code) => held.has(code))));
    return more - less;
  };
  // Key events catch up too, so that a tap between two frames still counts.
  function catchUp(): void {
    const now = performance.now();
    const [ahead, aside, rise, turn, tilt] = (["ahead", "aside", "rise", "turn", "tilt"] as const).map(axis);
    if (held.size > 0) steer({ ahead, aside, rise, turn, tilt, hurry }, Math.min(LONGEST_FRAME, (now - last) / 1000));
    last = now;
  }
  function keepGoing(): void {
    cancelAnimationFrame(frame);
    if (held.size === 0 || signal.aborted) return;
    catchUp();
    frame = requestAnimationFrame(keepGoing);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    hurry = event.shiftKey;
    if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(OWNS_ITS_KEYS))) return;
    if (code !== "Escape" && !CODES.has(code)) return;
    event.preventDefault();
    if (code === "Escape") leave();
    else if (!event.repeat) {
      catchUp();
      held.add(code);
      keepGoing();
    }
  }
  function onKeyUp({ code, shiftKey }: KeyboardEvent): void {
    catchUp();
    hurry = shiftKey;
    held.delete(code);
  }

  window.addEventListener("keydown", onKeyDown, { signal, capture: true });
  window.addEventListener("keyup", onKeyUp, { signal, capture: true });
  window.addEventListener("blur", () => held.clear(), { signal });
}
