import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import css from "../../ui/lines.module.css";
import { Note, Section } from "../../ui/Section.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { VectorField } from "./NumberField.tsx";

export const LINE_HEIGHT = 32;

interface Props<Point> {
  points: readonly Point[];
  axes: string;
  /** The point that is selected in the viewport. */
  active: number | undefined;
  note: string;
  /** How many points it must keep: two, unless given. */
  fewest?: number;
  captionOf?(index: number): string | undefined;
  onMove(index: number, to: Point): void;
  /** Adds a point half way between `index` and the one before it. */
  onInsert(index: number): void;
  onRemove(index: number): void;
}

/** The points of a wire, a street or a zone, for typing. */
export function PointList<Point extends number[]>({
  points,
  axes,
  active,
  note,
  fewest = 2,
  ...on
}: Props<Point>): ReactNode {
  const last = points.length - 1;
  const insert = (): void => on.onInsert(Math.min(last, Math.floor(active ?? last) + 1));
  return (
    <Section title="Points" buttons={<Button look="icon" icon={Plus} label="Add a point" onClick={insert} />}>
      <VirtualList
        className={css.lines}
        role="group"
        aria-label="All points"
        items={points}
        rowHeight={LINE_HEIGHT}
        shown={active && Math.floor(active)}
      >
        {(point, index) => {
          const label = index === 0 ? "Start" : index === last ? "End" : `Point ${index + 1}`;
          const caption = on.captionOf?.(index);
          return (
            <div className={css.line} data-marked={index === active}>
              <VectorField label={label} axes={axes} value={point} onChange={(to) => on.onMove(index, to)} />
              <Button
                look="icon"
                icon={X}
                label={`Remove ${label.toLowerCase()}`}
                disabled={points.length <= fewest}
                onClick={() => on.onRemove(index)}
              />
              {caption && <small title={caption}>{caption}</small>}
            </div>
          );
        }}
      </VirtualList>
      <Note>{note}</Note>
    </Section>
  );
}
