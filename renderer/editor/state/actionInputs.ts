import { useCutAway } from "../../viewport/cutAway.ts";
import { useProjection } from "../../viewport/projection.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { isUnsaved, useDocument } from "./document.ts";
import { useView } from "./view.ts";

interface Store {
  subscribe(listener: () => void): () => void;
}

const stores: Store[] = [useView, useRoaming, useProjection, useCutAway];

/** Buttons and menus look again at every action's label, tick and availability when this store changes. */
export function affectsActions<Given extends Store>(store: Given): Given {
  stores.push(store);
  return store;
}

export function onActionInputsChanged(listener: () => void): () => void {
  const stops = [
    ...stores.map((store) => store.subscribe(listener)),
    useDocument.subscribe((now, before) => {
      // Some actions look at the whole cell, so they are asked when a drag begins and ends, not at each of its steps.
      const isStep = now.history.mark !== undefined && now.history.mark === before.history.mark;
      if (!isStep || isUnsaved(now) !== isUnsaved(before)) listener();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
