import { Group as GroupIcon } from "lucide-react";
import { memo, type ReactNode, useMemo, useState } from "react";
import { renameGroup } from "../../../shared/edits/groups.ts";
import { toldApart } from "../../../shared/layout/names.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { displayName, sortedById } from "../../../shared/util/ids.ts";
import { contextSections, openContextMenu, selectForMenu } from "../../editor/actions/contextMenu.ts";
import { runAction } from "../../editor/actions/table.ts";
import { edit } from "../../editor/state/document.ts";
import { isThing, itemsIn } from "../../editor/state/group.ts";
import { byLabel } from "../../editor/state/search.ts";
import { useNaming } from "../../editor/state/subjects.ts";
import { hover, rowKey, type Selected, toggleSelected, useView } from "../../editor/state/view.ts";
import { isHidden, useVisibility } from "../../editor/state/visibility.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { liveSelection, selectables } from "../../editor/tools/selectables.ts";
import css from "../../ui/outliner.module.css";
import { matchesQuery } from "../../ui/words.ts";
import { Switches } from "./Switches.tsx";
import { Tree } from "./Tree.tsx";
import type { TreeItem } from "./TreeRow.tsx";

interface Item extends TreeItem {
  /** What it selects: one thing, a group's members, or nothing for a heading. */
  things: Selected[];
}

/** A longer group is folded until something in it is selected, so that it does not push the others out of sight. */
const MOST_ROWS_OPEN = 60;

function itemsOf({ kind, noun, icon, outline, rename }: Selectable, built: BuiltCell, query: string): Item[] {
  const rows = sortedById(outline?.rows(built) ?? []);
  const labels = toldApart(rows.map(({ label }) => label));
  return rows
    .map((row, index) => ({ ...row, label: labels[index] }))
    .filter(({ id, label, detail }) => matchesQuery(query, id, label, detail))
    .map(({ id, ...row }): Item => {
      const thing = { kind, id };
      const renamed = rename && ((name: string | undefined) => edit(`Rename ${noun}`, rename(thing, name, built)));
      return { ...row, key: rowKey(thing), things: [thing], icon, nested: true, rename: renamed };
    })
    .sort(byLabel);
}

function groupItems(built: BuiltCell, query: string): Item[] {
  const { id: cellId, groups = [] } = built.cell;
  const labels = toldApart(groups.map(displayName));
  return groups
    .map(({ id, members }, index): Item => {
      const things = liveSelection(built, itemsIn(members));
      const rename = (name: string | undefined): void => edit("Rename group", renameGroup(cellId, id, name));
      return {
        key: rowKey({ kind: "group", id }),
        label: labels[index],
        detail: String(things.length),
        icon: GroupIcon,
        nested: true,
        things,
        rename,
      };
    })
    .filter(({ label, things }) => things.length > 0 && matchesQuery(query, label))
    .sort(byLabel);
}

function choose(range: Item[], toggle: boolean): void {
  const things = new Map(range.flatMap((item) => item.things).map((thing) => [rowKey(thing), thing]));
  if (toggle && range.length === 1) for (const thing of things.values()) toggleSelected(thing);
  else useView.setState({ selection: [...things.values()] });
}

const switchesFor = (things: Selected[]): ReactNode => things.every(isThing) && <Switches things={things} />;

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
      [
        { label: "Groups", rows: groupItems(built, query) },
        ...selectables()
          .map((kind) => ({ label: kind.outline?.title ?? "", rows: itemsOf(kind, built, query) }))
          .sort(byLabel),
      ].filter(({ rows }) => rows.length > 0),
    [built, query],
  );
  const visibility = useVisibility();
  const selected = new Set(selection.map(rowKey));
  const items = groups.flatMap(({ label, rows }): Item[] => {
    const isNeeded = query !== "" || rows.some(({ key }) => key === renaming);
    const expanded =
      isNeeded || (chosenOpen[label] ?? (rows.length <= MOST_ROWS_OPEN || rows.some(({ key }) => selected.has(key))));
    const heading = {
      key: label,
      label,
      detail: String(rows.length),
      expanded,
      things: [],
      buttons: switchesFor(rows.flatMap(({ things }) => things)),
    };
    const shown = (row: Item): Item => ({
      ...row,
      selected: row.things.every((thing) => selected.has(rowKey(thing))),
      dimmed: row.things.every((thing) => isHidden(thing, visibility)),
      buttons: switchesFor(row.things),
    });
    return [heading, ...(expanded ? rows.map(shown) : [])];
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
          onHover={(item) => hover(item?.things.length === 1 ? item.things[0] : undefined)}
          onMenu={({ things }, event) => {
            selectForMenu(things);
            openContextMenu(event, contextSections());
          }}
        />
      )}
    </section>
  );
});
