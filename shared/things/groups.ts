import type { Cell, NamedGroup } from "../format/cell.ts";
import { newId } from "../util/ids.ts";
import type { Things } from "./things.ts";
import { LISTS, listIn, mapLists } from "./things.ts";

// A named group only lists its members. Selecting it selects them, so every command works on it as it does on them.

type Members = NamedGroup["members"];

/** The members that pass a test, without the lists that this leaves empty. */
function keptOf(members: Members, isKept: (list: string, id: string) => boolean): Members {
  const lists = Object.entries(members).map(([list, ids]) => [list, ids.filter((id) => isKept(list, id))] as const);
  return Object.fromEntries(lists.filter(([, ids]) => ids.length > 0));
}

function testFor(group: Members): (list: string, id: string) => boolean {
  const ids = new Map(Object.entries(group).map(([list, each]) => [list, new Set(each)]));
  return (list, id) => ids.get(list)?.has(id) === true;
}

export const membersOf = (things: Partial<Things>): Members =>
  keptOf(
    Object.fromEntries(
      LISTS.map((list) => [
        list,
        listIn(things, list)
          .map(({ id }) => id)
          .sort(),
      ]),
    ),
    () => true,
  );

const sizeOf = (members: Members): number => Object.values(members).flat().length;

const unlessNone = (groups: NamedGroup[]): NamedGroup[] | undefined => (groups.length > 0 ? groups : undefined);

/** Takes things out of their groups. A group that loses its last member goes. */
export function groupsWithout(
  groups: readonly NamedGroup[] | undefined,
  gone: Partial<Things>,
): NamedGroup[] | undefined {
  const isGone = testFor(membersOf(gone));
  const left = (groups ?? []).map((group) => ({
    ...group,
    members: keptOf(group.members, (list, id) => !isGone(list, id)),
  }));
  return unlessNone(left.filter(({ members }) => sizeOf(members) > 0));
}

/** The groups that lie wholly among some of a cell's things. Members that the cell does not have are left out. */
export function groupsAmong(cell: Cell, things: Partial<Things>): NamedGroup[] | undefined {
  if (!cell.groups) return undefined;
  const [exists, isTaken] = [testFor(membersOf(cell)), testFor(membersOf(things))];
  const live = cell.groups.map((group) => ({ ...group, members: keptOf(group.members, exists) }));
  return unlessNone(
    live.filter(({ members }) => sizeOf(members) > 0 && sizeOf(keptOf(members, isTaken)) === sizeOf(members)),
  );
}

/** Copies of groups, for `copies` of the things in them, which are in the same order as the `originals`. */
export function groupsOfCopies(
  groups: readonly NamedGroup[] | undefined,
  originals: Things,
  copies: Things,
  random: () => number,
): NamedGroup[] | undefined {
  return groups?.map((group) => {
    const isMember = testFor(group.members);
    const members = mapLists(copies, (things, _, list) =>
      things.filter((__, index) => isMember(list, originals[list][index].id)),
    );
    return { ...group, id: newId("group", random), members: membersOf(members) };
  });
}
