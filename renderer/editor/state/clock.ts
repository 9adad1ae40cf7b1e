import { create } from "zustand";
import { STEPS_PER_SECOND, stepAt } from "../../../shared/shader/sparks.ts";
import { affectsActions } from "./actionInputs.ts";
import type { OpenProject } from "./OpenProject.ts";
import { projectStore } from "./projectStore.ts";

const FLASHING_KEY = "reducedFlashing";
const SLOW_SPEED = 0.2;
/** A stall, or a window that was hidden, does not throw the clock forward. */
const LONGEST_FRAME = 0.25;

const reducedMotion = typeof matchMedia === "undefined" ? undefined : matchMedia("(prefers-reduced-motion: reduce)");

/** It follows the system until the user chooses. */
function wantsReducedFlashing(): boolean {
  if (!reducedMotion) return false;
  const chosen = localStorage.getItem(FLASHING_KEY);
  return chosen === null ? reducedMotion.matches : chosen === "true";
}

/** It starts paused, and a paused editor draws no frames. */
export const usePlayback = affectsActions(
  create(() => ({ playing: false, slow: false, reducedFlashing: wantsReducedFlashing() })),
);

/** The one play clock, in seconds. It is a store apart because it changes on every frame. */
export const useClock = projectStore(() => ({ time: 0 }));

let frame = 0;

export function setPlaying(playing: boolean): void {
  cancelAnimationFrame(frame);
  usePlayback.setState({ playing });
  let last: number | undefined;
  const tick = (now: number): void => {
    const passed = Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
    last = now;
    frame = requestAnimationFrame(tick);
    useClock.setState(({ time }) => ({ time: time + passed * (usePlayback.getState().slow ? SLOW_SPEED : 1) }));
  };
  if (playing) frame = requestAnimationFrame(tick);
}

/** Pauses at a time. */
export function seek(time: number): void {
  setPlaying(false);
  useClock.setState({ time: Math.max(0, time) });
}

export const stepBy = (steps: number): void => seek((stepAt(useClock.getState().time) + steps) / STEPS_PER_SECOND);

export function setReducedFlashing(reducedFlashing: boolean): void {
  localStorage.setItem(FLASHING_KEY, String(reducedFlashing));
  usePlayback.setState({ reducedFlashing });
}

export function clockService(project: OpenProject): void {
  const followSystem = (): void => usePlayback.setState({ reducedFlashing: wantsReducedFlashing() });
  followSystem();
  reducedMotion?.addEventListener("change", followSystem);
  project.onClose(() => {
    reducedMotion?.removeEventListener("change", followSystem);
    if (usePlayback.getState().playing) setPlaying(false);
  });
}
