import { STYLED_LISTS } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import type { Style } from "../format/style.ts";
import { BUILT_IN_STYLES, findStyle } from "../layout/builtIn.ts";
import { findById, insertSorted, removeById } from "../util/ids.ts";
import { assign, type Edit, editProject } from "./edit.ts";

/** Puts a row in wiring.json, in place of the one with its id. That is also how a built-in style is changed. */
export const putStyle = (style: Style): Edit =>
  editProject(({ styles }) => {
    const index = styles.findIndex(({ id }) => id === style.id);
    if (sameValue(styles[index] ?? findById(BUILT_IN_STYLES, style.id), style)) return;
    if (index < 0) insertSorted(styles, style);
    else styles[index] = style;
  });

/** Adds a style unless the project has one of that id. */
export const addStyle = (style: Style): Edit =>
  editProject(({ styles }) => findStyle(styles, style.id) ?? insertSorted(styles, style));

/** A built-in style goes back to how it came. Cells that used any other go over to the first built-in one. */
export const removeStyle = (id: string): Edit =>
  editProject(({ styles, cells }) => {
    const users = cells.filter((cell) => findStyle(styles, cell.style)?.id === id);
    const entries = cells.flatMap((cell) => STYLED_LISTS.flatMap((list): { style?: string }[] => cell[list] ?? []));
    const restyled = entries.filter(({ style }) => style !== undefined && findStyle(styles, style)?.id === id);
    removeById(styles, id);
    if (!findById(BUILT_IN_STYLES, id)) for (const entry of restyled) assign(entry, { style: undefined });
    if (!findById(BUILT_IN_STYLES, id)) for (const cell of users) cell.style = BUILT_IN_STYLES[0].id;
  });
