import type { Scope } from "../../../shared/edits/fixings.ts";
import type { State } from "../../../shared/format/cell.ts";
import { projectStore } from "./projectStore.ts";

/** What the viewport shows: a cell, or one building of a recipe by itself. */
export interface Subject {
  kind: "cell" | "recipe";
  id: string;
}

/** Something in the subject. `kind` names a `Selectable`. */
export interface Selected {
  kind: string;
  id: string;
  /** One point of a wire or a street. */
  point?: number;
}

/** How the document is being looked at. None of it is saved or undone. */
export interface ViewState {
  subject: Subject | undefined;
  state: State;
  tool: string;
  selection: readonly Selected[];
  hovered: Selected | undefined;
  /** The one kind that clicks and boxes take, if they are limited to one. */
  onlyKind: string | undefined;
  scope: Scope;
  showFixings: boolean;
}

export const SELECT_TOOL = "select";

export const useView = projectStore<ViewState>(() => ({
  subject: undefined,
  state: "taut",
  tool: SELECT_TOOL,
  selection: [],
  hovered: undefined,
  onlyKind: undefined,
  scope: "building",
  showFixings: true,
}));

export const isSame = (a: Selected | undefined, b: Selected | undefined): boolean =>
  a?.kind === b?.kind && a?.id === b?.id;

export const select = (...selection: Selected[]): void => useView.setState({ selection });

export function toggleSelected(item: Selected): void {
  const { selection } = useView.getState();
  const others = selection.filter((other) => !isSame(other, item));
  useView.setState({ selection: others.length < selection.length ? others : [...selection, item] });
}

export function hover(hovered: Selected | undefined): void {
  const current = useView.getState().hovered;
  if (!isSame(current, hovered) || current?.point !== hovered?.point) useView.setState({ hovered });
}

export function showSubject(subject: Subject | undefined): void {
  if (isSame(useView.getState().subject, subject)) return;
  useView.setState({ subject, selection: [], hovered: undefined, onlyKind: undefined, tool: SELECT_TOOL });
}

/** In the recipe view there is no building to change but the recipe itself. */
export const scopeOf = ({ subject, scope }: ViewState = useView.getState()): Scope =>
  subject?.kind === "recipe" ? "recipe" : scope;

export const rowKey = ({ kind, id }: Selected): string => `${kind}/${id}`;
