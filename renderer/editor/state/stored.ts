import type { ZodType } from "zod";
import type { StoreApi, UseBoundStore } from "zustand";
import { create } from "zustand";
// The user's own settings live in the window's storage, so they stay out of the project's shared files.

/** Undefined if nothing is stored, or what is stored is not of this shape. */
export function readStored<Value>(key: string, schema: ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With the storage full, the setting lasts until the window closes.
  }
}

/** A store that starts as it was last left. */
export function storedState<State extends object>(
  key: string,
  schema: ZodType<State>,
  initial: State,
): UseBoundStore<StoreApi<State>> {
  return create<State>((_set, _get, store) => {
    store.subscribe((state) => writeStored(key, state));
    return readStored(key, schema) ?? initial;
  });
}
