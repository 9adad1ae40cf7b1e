import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { useDocument } from "../state/document.ts";
import { afterDrop } from "../tools/interaction.ts";
import type { Action } from "./action.ts";
import { useKeymap, withKeymap } from "./keymap.ts";

let table: Action[] = [];

export function installActions(actions: readonly Action[]): void {
  table = actions.toSorted((a, b) => (a.menu?.[1] ?? 99) - (b.menu?.[1] ?? 99));
}

const keyed = memoizeLast(withKeymap);

/** With the user's own keys. */
export const allActions = (): Action[] => keyed(table, useKeymap.getState());

export function actionById(id: string): Action {
  const action = allActions().find((candidate) => candidate.id === id);
  if (!action) throw new Error(`There is no action "${id}".`);
  return action;
}

export const labelOf = ({ label }: Action): string => (typeof label === "function" ? label() : label);
export const isEnabled = (action: Action): boolean => action.enabled?.() ?? useDocument.getState().folder !== undefined;

export function runAction(id: string): void {
  const action = actionById(id);
  // A field commits what was typed when it loses the focus, and the action should see that.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const run = (): void => void (isEnabled(action) && action.run());
  if (action.duringDrag) run();
  else afterDrop(id, run);
}
