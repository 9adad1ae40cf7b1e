import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { clamp } from "../../../shared/geometry/vector.ts";
import { useNaming } from "../../editor/state/subjects.ts";
import css from "../../ui/outliner.module.css";
import { type TreeItem, TreeRowContent } from "./TreeRow.tsx";

const ROW_HEIGHT = 26;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: 1e9, Home: -1e9 };

interface Props<Item> {
  label: string;
  items: Item[];
  multiple?: boolean;
  /** `range` runs from the row that was last chosen without Shift. `toggle` is for Ctrl and Space. */
  onChoose(range: Item[], toggle: boolean): void;
  /** A double click, or Enter. */
  onOpen(item: Item): void;
  onFold?(heading: Item): void;
  /** A right click. */
  onMenu(item: Item, event: MouseEvent): void;
  onHover?(item: Item | undefined): void;
  /** Keys that act on the row at the cursor. Returns what to do, if it is one of them. */
  commandFor?(event: KeyboardEvent, item: Item): (() => unknown) | undefined;
}

/** A list that draws only the rows in view. It is one stop for Tab, and the arrows move inside it. */
export function Tree<Item extends TreeItem>({ label, items, multiple, ...on }: Props<Item>): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<string>(undefined);
  /** After a click, Space and the sideways arrows stay shortcuts, until the keys move the cursor. */
  const wasClicked = useRef(false);
  const [cursorKey, setCursorKey] = useState<string>();
  const renaming = useNaming((naming) => naming.renaming);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const indexOf = (key: string | undefined): number => items.findIndex((item) => item.key === key);
  const cursor = indexOf(cursorKey);

  // What is selected elsewhere, such as in the viewport, takes the cursor and scrolls into view.
  const firstSelected = items.find(({ selected }) => selected)?.key;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection moves the cursor.
  useEffect(() => {
    if (firstSelected && !items[cursor]?.selected) setCursorKey(firstSelected);
  }, [firstSelected]);
  const wanted = indexOf(renaming) >= 0 ? indexOf(renaming) : cursor;
  useEffect(() => {
    if (wanted >= 0) rows.scrollToIndex(wanted);
  }, [wanted, rows]);

  function choose(index: number, extend: boolean, toggle: boolean): void {
    const item = items[index];
    setCursorKey(item.key);
    if (item.expanded !== undefined) return;
    if (!extend || !multiple || indexOf(anchor.current) < 0)
      anchor.current = extend && multiple ? firstSelected : item.key;
    const from = indexOf(anchor.current) < 0 ? index : indexOf(anchor.current);
    on.onChoose(items.slice(Math.min(from, index), Math.max(from, index) + 1), toggle);
  }

  function commandFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { key, shiftKey } = event;
    const item: Item | undefined = items[cursor];
    if (key in MOVES) wasClicked.current = false;
    if (wasClicked.current && [" ", "ArrowLeft", "ArrowRight"].includes(key)) return undefined;
    if (key in MOVES && items.length > 0)
      return () => choose(clamp(cursor + MOVES[key], 0, items.length - 1), shiftKey, false);
    const isSideways = key === "ArrowLeft" || key === "ArrowRight";
    if (item?.expanded !== undefined && (isSideways || key === "Enter" || key === " "))
      return () => (isSideways && item.expanded === (key === "ArrowRight")) || on.onFold?.(item);
    if (isSideways) return () => {};
    if (key === "Enter" && item) return () => on.onOpen(item);
    if (key === " " && item) return () => choose(cursor, false, true);
    return item && on.commandFor?.(event, item);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = event.target === event.currentTarget ? commandFor(event) : undefined;
    if (command) event.preventDefault();
    command?.();
  }

  const isOnControl = ({ target }: MouseEvent): boolean => (target as Element).closest("button, input") !== null;
  function onClick(event: MouseEvent, index: number): void {
    if (isOnControl(event)) return;
    wasClicked.current = true;
    choose(index, event.shiftKey, event.ctrlKey || event.metaKey);
    if (items[index].expanded !== undefined) on.onFold?.(items[index]);
  }

  return (
    <div
      ref={scroller}
      className={css.tree}
      role="tree"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable={multiple}
      aria-activedescendant={cursor < 0 ? undefined : `${id}-${cursor}`}
      onKeyDown={onKeyDown}
      onBlur={() => {
        wasClicked.current = false;
      }}
      onPointerLeave={() => on.onHover?.(undefined)}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree keeps the focus and takes the keys.
            <div
              key={item.key}
              id={`${id}-${index}`}
              className={css.row}
              style={{ top: start, height: ROW_HEIGHT }}
              role="treeitem"
              aria-label={item.label}
              aria-level={item.nested ? 2 : 1}
              aria-selected={item.selected}
              aria-expanded={item.expanded}
              data-cursor={index === cursor}
              onClick={(event) => onClick(event, index)}
              onDoubleClick={(event) => isOnControl(event) || item.expanded !== undefined || on.onOpen(item)}
              onPointerEnter={() => on.onHover?.(item)}
              onContextMenu={(event) => item.expanded === undefined && on.onMenu(item, event)}
              data-dimmed={item.dimmed}
            >
              <TreeRowContent item={item} isRenaming={item.key === renaming} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
