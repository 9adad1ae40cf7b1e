import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type HTMLAttributes, type ReactNode, useEffect, useRef, useState } from "react";
import css from "./VirtualList.module.css";

interface Props<Item> extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  items: readonly Item[];
  /** A row's usual height. Rows are measured once they are drawn. */
  rowHeight: number;
  /** A row to keep in view. */
  shown?: number;
  children(item: Item, index: number): ReactNode;
}

/** A list that scrolls within its class's `max-height`, and draws only the rows in view. */
export function VirtualList<Item>({ items, rowHeight, shown, children, className, ...rest }: Props<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<number>();
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 4,
    // What is being typed in survives a scroll, and Tab always has a next row to go to.
    rangeExtractor(range) {
      const kept = focused === undefined ? [] : [focused - 1, focused, focused + 1];
      const drawn = new Set([...defaultRangeExtractor(range), ...kept.filter((index) => index in items)]);
      return [...drawn].sort((a, b) => a - b);
    },
  });
  useEffect(() => {
    if (shown !== undefined) rows.scrollToIndex(shown);
  }, [shown, rows]);
  return (
    <div ref={scroller} className={`${css.list} ${className}`} {...rest}>
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: it only notes where the focus is.
          <div
            key={index}
            ref={rows.measureElement}
            data-index={index}
            style={{ top: start }}
            onFocus={() => setFocused(index)}
          >
            {children(items[index], index)}
          </div>
        ))}
      </div>
    </div>
  );
}
