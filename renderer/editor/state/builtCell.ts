import { useSyncExternalStore } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Site } from "../../../shared/pipeline/site.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { type Strung, withoutCables } from "../stringing/CellWorker.ts";
import { currentProject, useDocument } from "./document.ts";
import { useMeshes } from "./meshes.ts";
import { currentSite } from "./site.ts";
import { latestStrung, useStrung } from "./strung.ts";
import { useView } from "./view.ts";

export { SPECIMEN } from "./site.ts";

const builtOf = memoizeLast((site: Site | undefined, strung: Strung | undefined): BuiltCell | undefined => {
  if (!site || !strung) return site && withoutCables(site);
  return strung.site === site ? strung.built : { ...strung.built, ...site };
});

/** The subject as the document now has it, except that a large cell's cables may be some edits behind. */
export const currentBuiltCell = (): BuiltCell | undefined => builtOf(currentSite(), latestStrung());

/** Whether the cables are those of the document as it now is. */
export const isStrung = (): boolean => latestStrung()?.site === currentSite();

function subscribe(listener: () => void): () => void {
  const stops = [useDocument, useView, useStrung, useMeshes].map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

/** Calls `act` once the cables have caught up with the document, or `giveUp` if an edit or another subject comes first. */
export function whenStrung(act: (built: BuiltCell) => void, giveUp?: () => void): void {
  const [{ subject }, project] = [useView.getState(), currentProject()];
  const attempt = (): void => {
    const isAsAsked = useView.getState().subject === subject && currentProject() === project;
    const built = isAsAsked ? currentBuiltCell() : undefined;
    if (built && (!isStrung() || useDocument.getState().history.mark)) return;
    stop();
    if (built) act(built);
    else giveUp?.();
  };
  const stop = subscribe(attempt);
  attempt();
}

/** The picture waits a moment for the cables, so that a building is not seen to leave them behind. */
const cellToDraw = (): BuiltCell | undefined =>
  (!useStrung.getState().isOverdue && latestStrung()?.built) || currentBuiltCell();

export const useBuiltCell = (): BuiltCell | undefined => useSyncExternalStore(subscribe, currentBuiltCell);
export const useCellToDraw = (): BuiltCell | undefined => useSyncExternalStore(subscribe, cellToDraw);
export const useHasCables = (): boolean => useSyncExternalStore(subscribe, () => latestStrung() !== undefined);
