import { isUnsaved, useDocument } from "./document.ts";
import { useView } from "./view.ts";

interface Store {
  subscribe(listener: () => void): () => void;
}

const listeners = new Set<() => void>();

function announce(): void {
  for (const listener of listeners) listener();
}

/** Buttons and menus look again at every action's label, tick and availability when this store changes. */
export function affectsActions<Given extends Store>(store: Given): Given {
  store.subscribe(announce);
  return store;
}

export function onActionInputsChanged(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

useDocument.subscribe((now, before) => {
  // Some actions look at the whole cell, so they are asked when a drag begins and ends, not at each of its steps.
  const isStep = now.history.mark !== undefined && now.history.mark === before.history.mark;
  if (!isStep || isUnsaved(now) !== isUnsaved(before)) announce();
});
affectsActions(useView);
