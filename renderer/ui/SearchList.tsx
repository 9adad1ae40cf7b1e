import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from "react";
import { clamp } from "../../shared/geometry/vector.ts";
import css from "./SearchList.module.css";
import { VirtualList } from "./VirtualList.tsx";
import { matchesQuery } from "./words.ts";

export interface Findable {
  label: string;
  /** Searched along with the label. */
  group?: string;
}

interface Props<Item> {
  label: string;
  placeholder: string;
  items: readonly Item[];
  /** Where the cursor starts. */
  first?: number;
  onChoose(item: Item): void;
  children(item: Item): ReactNode;
}

const ROW_HEIGHT = 32;
const JUMPS: Record<string, number> = { PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A label that starts with the search comes first. */
function search<Item extends Findable>(items: readonly Item[], query: string): Item[] {
  const found = items.filter(({ label, group }) => matchesQuery(query, label, group));
  const starts = ({ label }: Item): boolean => label.toLowerCase().startsWith(query.toLowerCase());
  return [...found.filter(starts), ...found.filter((item) => !starts(item))];
}

/** A long list to choose one of, by typing. The field keeps the focus, and its keys move the cursor. */
export function SearchList<Item extends Findable>({ label, items, first = 0, ...props }: Props<Item>): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  // Only the keys scroll the list, or it would run away from under the pointer.
  const [cursor, setCursor] = useState<{ index: number; shown?: number }>({ index: first, shown: first });
  const found = useMemo(() => search(items, typed.trim()), [items, typed]);
  const moveTo = (index: number): void => setCursor({ index, shown: index });

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (found.length === 0 || event.nativeEvent.isComposing) return;
    if (key === "Enter") props.onChoose(found[Math.min(cursor.index, found.length - 1)]);
    else if (key in STEPS) moveTo((cursor.index + STEPS[key] + found.length) % found.length);
    else if (key in JUMPS) moveTo(clamp(cursor.index + JUMPS[key], 0, found.length - 1));
    else return;
    event.preventDefault();
  }

  return (
    <div className={css.search}>
      <input
        role="combobox"
        aria-label={label}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={`${id}-${cursor.index}`}
        placeholder={props.placeholder}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          moveTo(0);
        }}
        onKeyDown={onKeyDown}
      />
      {found.length === 0 && <p>Nothing matches.</p>}
      <VirtualList
        id={id}
        className={css.found}
        role="listbox"
        aria-label={label}
        items={found}
        rowHeight={ROW_HEIGHT}
        shown={cursor.shown}
        onMouseDown={(event) => event.preventDefault()}
      >
        {(item, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field keeps the focus and takes the keys.
          <div
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === cursor.index}
            aria-posinset={index + 1}
            aria-setsize={found.length}
            style={{ height: ROW_HEIGHT }}
            onPointerMove={() => index === cursor.index || setCursor({ index })}
            onClick={() => props.onChoose(item)}
          >
            {props.children(item)}
          </div>
        )}
      </VirtualList>
    </div>
  );
}
