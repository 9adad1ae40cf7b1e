import { X } from "lucide-react";
import type { ReactNode } from "react";
import { travel, useDocument } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import css from "./history.module.css";
import { useHistoryList } from "./historyList.ts";

const ROW_HEIGHT = 26;

function HistoryList(): ReactNode {
  const past = useDocument(({ history }) => history.past);
  const future = useDocument(({ history }) => history.future);
  const labels = ["Start", ...[...past, ...future.toReversed()].map(({ label }) => label)];
  return (
    <section className={css.card} aria-label="Undo history">
      <header>
        <h2>Undo history</h2>
        <Button
          look="icon"
          icon={X}
          label="Close the history"
          onClick={() => useHistoryList.setState({ shown: false })}
        />
      </header>
      <VirtualList className={css.steps} items={labels} rowHeight={ROW_HEIGHT} shown={past.length}>
        {(label, index) => (
          <button
            type="button"
            style={{ height: ROW_HEIGHT }}
            aria-current={index === past.length}
            data-undone={index > past.length}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => travel(index - past.length)}
          >
            {label}
          </button>
        )}
      </VirtualList>
    </section>
  );
}

/** Every step, oldest first. It stays open while you work, and a click goes to the project as it was after that step. */
export default function HistoryDialog(): ReactNode {
  return useHistoryList(({ shown }) => shown) && <HistoryList />;
}
