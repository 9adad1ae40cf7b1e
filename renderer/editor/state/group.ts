import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import {
  type Group,
  holdersAmong,
  kindOf,
  LISTS,
  listIn,
  type Things,
  thingsOf,
} from "../../../shared/things/things.ts";
import { type Selected, select, useView } from "./view.ts";

/** Whether it is a thing in one of the cell's lists, and so takes part in every general command. */
export const isThing = ({ kind }: Selected): boolean => LISTS.some((list) => kindOf(list).noun === kind);

/** The ids of the selected things, list by list. */
export function selectedGroup(selection: readonly Selected[] = useView.getState().selection): Required<Group> {
  const idsOf = (noun: string): readonly string[] => selection.filter(({ kind }) => kind === noun).map(({ id }) => id);
  return Object.fromEntries(LISTS.map((list) => [list, idsOf(kindOf(list).noun)])) as Required<Group>;
}

/** The selected things, and what they carry. */
export const selectedThings = ({ cell }: BuiltCell, selection?: readonly Selected[]): Things =>
  thingsOf(cell, selectedGroup(selection));

/** What the others carry is left unselected, so that the inspector is about the buildings. */
export function selectThings(things: Things): void {
  const isTaken = holdersAmong(things, things);
  const items = LISTS.flatMap((list) => {
    const { noun, isCarried } = kindOf(list);
    const loose = listIn(things, list).filter((thing) => !isCarried?.(thing, isTaken));
    return loose.map(({ id }) => ({ kind: noun, id }));
  });
  select(...items);
}

/** What an undo step calls the group. */
export function nounOf(group: Required<Group>): string {
  const [list, ...others] = LISTS.filter((each) => group[each].length > 0);
  if (!list || others.length > 0) return "selection";
  return group[list].length > 1 ? list.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : kindOf(list).noun;
}
