import type { Vec2 } from "../../../shared/geometry/vector.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { currentBuiltCell } from "../state/builtCell.ts";
import { projectStore } from "../state/projectStore.ts";
import type { Selected } from "../state/view.ts";
import { isSame, select, useView } from "../state/view.ts";
import { liveSelection, selectableOf } from "../tools/selectables.ts";
import type { Action } from "./action.ts";
import { allActions, isEnabled } from "./table.ts";

interface OpenMenu {
  /** Pixels from the window's top left. */
  at: Vec2;
  /** With a line between each list and the next. */
  sections: Action[][];
  /** Where in the viewport it was opened, for a command that acts there. */
  pointer?: PointerInput;
}

export const useContextMenu = projectStore<{ open: OpenMenu | undefined }>(() => ({ open: undefined }));

const named = (...ids: string[]): Action[] =>
  ids.flatMap((id) => allActions().filter((action) => action.id === id && isEnabled(action)));

/** The actions that the selection enables. Finding them so needs no list, and a new feature's are never left out. */
function selectionActions(): Action[] {
  const { selection } = useView.getState();
  const enabled = allActions().filter((action) => (action.menu || action.submenu) && isEnabled(action));
  useView.setState({ selection: [] });
  const needIt = enabled.filter((action) => !isEnabled(action));
  useView.setState({ selection });
  return needIt;
}

/** For what is selected or, with nothing selected, for the view. */
export function contextSections(): Action[][] {
  if (liveSelection(currentBuiltCell()).length === 0)
    return [
      named("edit.undo", "edit.redo"),
      named("edit.paste", "edit.selectAll"),
      named("hide.none", "lock.none"),
      named("view.frameAll", "view.top", "tool.measure"),
    ];
  const own = selectionActions();
  const placeOf = (action: Action): string => String(action.menu);
  const groups = [...new Set(own.map(placeOf))]
    .sort()
    .map((place) => own.filter((action) => placeOf(action) === place));
  const canRename = selectableOf(liveSelection(currentBuiltCell())[0]).rename !== undefined;
  return [
    named("view.frame", ...(canRename ? ["edit.rename"] : [])),
    named("edit.cut", "edit.copy", "edit.paste"),
    ...groups,
  ];
}

export const subjectSections = (): Action[][] => [
  named("edit.rename", "subject.duplicate", "subject.delete"),
  named(`subject.new.${useView.getState().subject?.kind}`),
];

export function openContextMenu(
  { clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">,
  sections: Action[][],
  pointer?: PointerInput,
): void {
  useContextMenu.setState({
    open: { at: [clientX, clientY], sections: sections.filter(({ length }) => length > 0), pointer },
  });
}

/** A right click selects what it is on, unless that is one of several already selected. */
export function selectForMenu(items: readonly Selected[]): void {
  const { selection } = useView.getState();
  if (items.length === 0 || !items.every((item) => selection.some((other) => isSame(item, other)))) select(...items);
}
