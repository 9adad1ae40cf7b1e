// Cuts are play, like the clock: they are never saved, and are no step of undo.

import { affectsActions } from "../../editor/state/actionInputs.ts";
import { projectStore } from "../../editor/state/projectStore.ts";

export interface PreviewCut {
  /** The cable's id. */
  cable: string;
  along: number;
  /** Before this play time the cable is whole, so that the fall can be stepped through. */
  time: number;
}

export const useCuts = affectsActions(projectStore(() => ({ cuts: [] as PreviewCut[] })));

export const addCut = (cut: PreviewCut): void =>
  useCuts.setState(({ cuts }) => ({
    cuts: [...cuts.filter(({ cable }) => cable !== cut.cable), cut].sort((p, q) => p.time - q.time),
  }));

export const mendCuts = (): void => useCuts.setState({ cuts: [] });
