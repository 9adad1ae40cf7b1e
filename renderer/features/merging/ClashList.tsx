import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { causeOfClash } from "../../../shared/merge/describeClash.ts";
import { Button } from "../../ui/Button.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { capitalised } from "../../ui/words.ts";
import css from "./merging.module.css";
import { addedBy, keepForTheRest, type Resolution, SIDES, showClash } from "./resolution.ts";
import { titleOf } from "./words.ts";

export function ClashList({ resolution: { clashes, choices, current } }: { resolution: Resolution }): ReactNode {
  const open = clashes.filter((_, index) => !choices[index]);
  return (
    <nav className={css.clashes} aria-label="Clashes">
      <VirtualList className={css.list} items={clashes} rowHeight={48} shown={current}>
        {(clash, index) => (
          <button type="button" className={css.clash} aria-current={index === current} onClick={() => showClash(index)}>
            {choices[index] ? <CircleCheck size={15} color="var(--done)" /> : <Circle size={15} color="var(--muted)" />}
            <span>
              {titleOf(clash)}
              <small>{choices[index] ? `Keeping ${choices[index]}` : capitalised(causeOfClash(clash))}</small>
            </span>
          </button>
        )}
      </VirtualList>
      <footer>
        {open.some(addedBy) && <Button label="Keep what only one side has" onClick={() => keepForTheRest(addedBy)} />}
        {SIDES.map((side) => (
          <Button
            key={side}
            label={`Keep ${side} for the rest`}
            disabled={open.length === 0}
            onClick={() => keepForTheRest(() => side)}
          />
        ))}
      </footer>
    </nav>
  );
}
