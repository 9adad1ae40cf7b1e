import type { Cell, NamedGroup } from "../../../shared/format/cell.ts";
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
import { memoize } from "../../../shared/util/memo.ts";
import { currentSite } from "./site.ts";
import { rowKey, type Selected, select, useView } from "./view.ts";
import { isHidden, isLocked } from "./visibility.ts";

/** Whether it is a thing in one of the cell's lists, and so takes part in every general command. */
export const isThing = ({ kind }: Selected): boolean => LISTS.some((list) => kindOf(list).noun === kind);

/** The ids of the selected things, list by list. */
export function selectedGroup(selection: readonly Selected[] = useView.getState().selection): Required<Group> {
  const idsOf = (noun: string): readonly string[] => selection.filter(({ kind }) => kind === noun).map(({ id }) => id);
  return Object.fromEntries(LISTS.map((list) => [list, idsOf(kindOf(list).noun)])) as Required<Group>;
}

/** The selection without what is locked: what a command may move or delete. */
export const unlockedSelection = (selection: readonly Selected[] = useView.getState().selection): Selected[] =>
  selection.filter((item) => !isLocked(item));

export const itemsIn = (group: Group): Selected[] =>
  LISTS.flatMap((list) => (group[list] ?? []).map((id) => ({ kind: kindOf(list).noun, id })));

const groupsByMember = memoize(
  (groups: readonly NamedGroup[]) =>
    new Map(groups.flatMap((group) => itemsIn(group.members).map((item) => [rowKey(item), group] as const))),
);

export const namedGroupOf = (item: Selected, { groups }: Cell): NamedGroup | undefined =>
  groups && groupsByMember(groups).get(rowKey(item));

/** A thing and the others of its group, as far as they can be selected. */
export function withItsGroup(item: Selected, cell: Cell): Selected[] {
  const group = item.point === undefined ? namedGroupOf(item, cell) : undefined;
  return group ? itemsIn(group.members).filter((each) => !isLocked(each) && !isHidden(each)) : [item];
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

/** The named group that is selected, if the selection is just that. */
export function selectedNamedGroup(): NamedGroup | undefined {
  const [{ selection }, cell] = [useView.getState(), currentSite()?.cell];
  const group = cell && selection.length > 1 ? namedGroupOf(selection[0], cell) : undefined;
  return cell && selection.every((item) => namedGroupOf(item, cell) === group) ? group : undefined;
}
