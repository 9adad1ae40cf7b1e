import { buildingOf } from "../../../shared/format/links.ts";
import { affectsActions } from "./actionInputs.ts";
import { projectStore } from "./projectStore.ts";
import type { Selected } from "./view.ts";
import { rowKey, select, useView } from "./view.ts";

/** What the user has put out of the way in the open cell, by `rowKey`. It is theirs alone, and never in the project. */
export interface Visibility {
  hidden: ReadonlySet<string>;
  locked: ReadonlySet<string>;
  /** What isolating has hidden besides. It is fixed when that begins, so anything made afterwards shows. */
  outside: ReadonlySet<string> | undefined;
}

export const ALL_SHOWN: Visibility = { hidden: new Set(), locked: new Set(), outside: undefined };

export const useVisibility = affectsActions(projectStore<Visibility>(() => ALL_SHOWN));

export const isHidden = (item: Selected, { hidden, outside }: Visibility = useVisibility.getState()): boolean =>
  hidden.has(rowKey(item)) || outside?.has(rowKey(item)) === true;

/** A building's lock covers its fixings. */
export const isLocked = (item: Selected, { locked }: Visibility = useVisibility.getState()): boolean =>
  locked.has(rowKey(item.kind === "fixing" ? { kind: "building", id: buildingOf(item.id) } : item));

function toggled(keys: ReadonlySet<string>, items: readonly Selected[], on: boolean): Set<string> {
  const next = new Set(keys);
  for (const item of items) next[on ? "add" : "delete"](rowKey(item));
  return next;
}

/** What is hidden leaves the selection, so that no command changes it unseen. */
export function setHidden(items: readonly Selected[], on: boolean): void {
  useVisibility.setState(({ hidden, outside }) => ({
    hidden: toggled(hidden, items, on),
    outside: outside && !on ? toggled(outside, items, false) : outside,
  }));
  if (on) select(...useView.getState().selection.filter((item) => !isHidden(item)));
}

export const setLocked = (items: readonly Selected[], on: boolean): void =>
  useVisibility.setState(({ locked }) => ({ locked: toggled(locked, items, on) }));
