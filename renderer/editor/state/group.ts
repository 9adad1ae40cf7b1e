import { type Group, type Things, thingsOf } from "../../../shared/edits/motion.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { type Selected, select, useView } from "./view.ts";

/** The selected buildings, streets and wires. */
export function selectedGroup(selection: readonly Selected[] = useView.getState().selection): Group {
  const idsOf = (wanted: string): string[] => selection.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  return { buildings: idsOf("building"), streets: idsOf("street"), wires: idsOf("wire") };
}

export const selectedThings = ({ cell }: BuiltCell, selection?: readonly Selected[]): Things =>
  thingsOf(cell, selectedGroup(selection));

export const isEmpty = ({ buildings, streets, wires }: Things): boolean =>
  buildings.length + streets.length + wires.length === 0;

/** Wires that come with buildings are left out, so that the inspector is about the buildings. */
export function selectThings({ buildings, streets, wires }: Things): void {
  const as = (kind: string, items: { id: string }[]): Selected[] => items.map(({ id }) => ({ kind, id }));
  const loose = wires.filter(({ points }) => [points[0], points.at(-1)].some(Array.isArray));
  select(...as("building", buildings), ...as("street", streets), ...as("wire", loose));
}

/** What an undo step calls the group. */
export function nounOf({ buildings, streets, wires }: Group): string {
  const nouns = Object.entries({ building: buildings, street: streets, wire: wires }).filter(([, ids]) => ids.length);
  const [noun, ids] = nouns.length === 1 ? nouns[0] : ["selection", []];
  return ids.length > 1 ? `${noun}s` : noun;
}
