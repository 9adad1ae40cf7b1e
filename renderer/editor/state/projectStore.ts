import { create, type StoreApi, type UseBoundStore } from "zustand";

const resets: (() => void)[] = [];

/** A store that belongs to the open project. It goes back to its first state when that closes. */
export function projectStore<State>(initial: () => State): UseBoundStore<StoreApi<State>> {
  const store = create<State>(initial);
  resets.push(() => store.setState(initial(), true));
  return store;
}

export function resetProjectStores(): void {
  for (const reset of resets) reset();
}
