import { create } from "zustand";
import { Harbour } from "../../../runtimes/three/harbour/Harbour.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { keepHits } from "../../../shared/edits/harbour.ts";
import type { HarbourInput, HarbourView, WinchView } from "../../../shared/harbour/inputs.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { seek, setPlaying, useClock, usePlayback } from "../../editor/state/clock.ts";
import { edit } from "../../editor/state/document.ts";
import { useView } from "../../editor/state/view.ts";

/** The viewport's harbour. Play happens in here, and never in the document. */
export const harbour = new Harbour();

/** The current state of the simulation. It changes on every frame. */
export const usePlayView = create<HarbourView>(() => harbour.view);

/** The few values that actions depend on, kept apart so that menus do not update on every frame. */
export const usePlaySummary = affectsActions(create(() => ({ run: 0, hits: 0 })));

export function publishPlay(): void {
  const { view } = harbour;
  const run = view.winches.find((winch) => winch.run !== 0)?.run ?? 0;
  const hits = [...view.hits.values()].reduce((sum, { length }) => sum + length, 0);
  const summary = usePlaySummary.getState();
  usePlayView.setState(view);
  if (run !== summary.run || hits !== summary.hits) usePlaySummary.setState({ run, hits });
}

/** Shows the harbour again without moving the clock. */
const refresh = (): void => harbour.onReady();

export function send(...inputs: HarbourInput[]): void {
  for (const input of inputs) harbour.send(input, useClock.getState().time);
  refresh();
}

/** Sends an input and starts the clock, since the input would show nothing while paused. */
export function playWith(...inputs: HarbourInput[]): void {
  send(...inputs);
  if (!usePlayback.getState().playing) setPlaying(true);
}

export function resetPlay(): void {
  harbour.restart();
  seek(0);
}

/** The selected winches or, with none selected, all. */
export function winchesInHand({ winches }: HarbourView = harbour.view): WinchView[] {
  const { selection } = useView.getState();
  const selected = winches.filter((winch) => selection.some(({ kind, id }) => kind === "winch" && id === winch.id));
  return selected.length > 0 ? selected : winches;
}

function stopWinches(): void {
  const running = harbour.view.winches.filter(({ run }) => run !== 0);
  // Until Rapier has loaded, a winch that was told to run does not show it.
  const told = running.length > 0 ? running : winchesInHand();
  send(...told.map(({ id }): HarbourInput => ({ kind: "run", winch: id, run: 0 })));
}

let heldKey: string | undefined;
let releasedBy: string | undefined;

/** By a key it runs while that is held. By a button or the menu it runs until it is told again, or reaches its limit. */
export function runWinches(run: number): void {
  const idle = winchesInHand().filter((winch) => winch.run !== run);
  releasedBy = heldKey;
  if (idle.length > 0) playWith(...idle.map(({ id }): HarbourInput => ({ kind: "run", winch: id, run })));
  else if (heldKey === undefined) stopWinches();
}

export function connectWinchKeys(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  function release(code: string | undefined): void {
    heldKey = undefined;
    if (releasedBy === undefined || code !== releasedBy) return;
    releasedBy = undefined;
    stopWinches();
  }
  function hold({ code, key }: KeyboardEvent): void {
    // Enter and Space press a button or choose a command; they are not held down on a winch.
    heldKey = key.trim().length === 1 ? code : undefined;
  }
  window.addEventListener("keydown", hold, options);
  window.addEventListener("keyup", ({ code }) => release(code), options);
  window.addEventListener("blur", () => release(releasedBy), { signal: stop.signal });
  return () => stop.abort();
}

export const mendDents = (buildings: readonly string[] = [...harbour.view.hits.keys()]): void =>
  send(...buildings.map((building): HarbourInput => ({ kind: "mend", building })));

/** Copies new dents into the document. Play still has them, so an undo makes them new again. */
export function keepDents(cellId: string, buildings: readonly string[] = [...harbour.view.hits.keys()]): void {
  const kept = buildings.map((id) => keepHits(cellId, id, harbour.view.hits.get(id) ?? []));
  edit("Keep dents", inSequence(...kept));
}
