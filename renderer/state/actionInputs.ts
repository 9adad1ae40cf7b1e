import { useDocument } from "./document.ts";
import { useView } from "./view.ts";

interface Store {
  subscribe(listener: () => void): () => void;
}

const listeners = new Set<() => void>();

/** Buttons and menus look again at every action's label, tick and availability when this store changes. */
export function affectsActions<Given extends Store>(store: Given): Given {
  store.subscribe(() => {
    for (const listener of listeners) listener();
  });
  return store;
}

export function onActionInputsChanged(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

affectsActions(useDocument);
affectsActions(useView);
