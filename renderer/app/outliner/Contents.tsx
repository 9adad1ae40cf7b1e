import { memo, type ReactNode, useMemo, useState } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { runAction } from "../../editor/actions/table.ts";
import { edit } from "../../editor/state/document.ts";
import { byLabel } from "../../editor/state/search.ts";
import { rowKey, useNaming } from "../../editor/state/subjects.ts";
import { hover, type Selected, select, toggleSelected, useView } from "../../editor/state/view.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { selectables } from "../../editor/tools/selectables.ts";
import css from "../../ui/outliner.module.css";
import { matchesQuery } from "../../ui/words.ts";
import { Tree } from "./Tree.tsx";
import type { TreeItem } from "./TreeRow.tsx";

interface Item extends TreeItem {
  /** Undefined on a heading. */
  thing?: Selected;
}

/** A longer group is folded until something in it is selected, so that it does not push the others out of sight. */
const MOST_ROWS_OPEN = 60;

function itemsOf({ kind, noun, icon, outline, rename }: Selectable, built: BuiltCell, query: string): Item[] {
  return (outline?.rows(built) ?? [])
    .filter(({ id, label, detail }) => matchesQuery(query, id, label, detail))
    .map(({ id, ...row }): Item => {
      const thing = { kind, id };
      const renamed = rename && ((name: string | undefined) => edit(`Rename ${noun}`, rename(thing, name, built)));
      return { ...row, key: rowKey(thing), thing, icon, nested: true, rename: renamed };
    })
    .sort(byLabel);
}

function choose(range: Item[], toggle: boolean): void {
  const things = range.flatMap(({ thing }) => thing ?? []);
  if (toggle && things.length === 1) toggleSelected(things[0]);
  else select(...things);
}

function frame(item: Item): void {
  choose([item], false);
  runAction("view.frame");
}

/** All that the open cell or recipe holds, grouped by kind. */
export const Contents = memo(function Contents({ built, query }: { built: BuiltCell; query: string }): ReactNode {
  const selection = useView((view) => view.selection);
  const renaming = useNaming((naming) => naming.renaming);
  const [chosenOpen, setChosenOpen] = useState<Record<string, boolean>>({});
  const groups = useMemo(
    () =>
      selectables()
        .map((kind) => ({ label: kind.outline?.title ?? "", rows: itemsOf(kind, built, query) }))
        .filter(({ rows }) => rows.length > 0)
        .sort(byLabel),
    [built, query],
  );
  const selected = new Set(selection.map(rowKey));
  const items = groups.flatMap(({ label, rows }): Item[] => {
    const isNeeded = query !== "" || rows.some(({ key }) => key === renaming);
    const expanded =
      isNeeded || (chosenOpen[label] ?? (rows.length <= MOST_ROWS_OPEN || rows.some(({ key }) => selected.has(key))));
    const heading = { key: label, label, detail: String(rows.length), expanded };
    return [heading, ...(expanded ? rows.map((row) => ({ ...row, selected: selected.has(row.key) })) : [])];
  });
  return (
    <section className={`${css.list} ${css.contents}`} aria-label="Outliner">
      <header>
        <h2>Outliner</h2>
      </header>
      {items.length === 0 ? (
        <p>{query ? `Nothing here matches “${query}”.` : "Whatever you add is listed here."}</p>
      ) : (
        <Tree
          multiple
          label="Contents"
          items={items}
          onChoose={choose}
          onOpen={frame}
          onFold={({ label, expanded }) => setChosenOpen({ ...chosenOpen, [label]: !expanded })}
          onHover={(item) => hover(item?.thing)}
        />
      )}
    </section>
  );
});
