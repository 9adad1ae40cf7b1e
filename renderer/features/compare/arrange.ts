import type { State } from "../../../shared/format/cell.ts";

/** One pane's place on the sheet. */
export interface Slot {
  key: string;
  style: string;
  state: State;
  column: number;
  row: number;
}

export interface Arrangement {
  columns: number;
  rows: number;
  /** Row by row. */
  slots: Slot[];
}

const BEST_ASPECT = 1.3;

/**
 * The grid that gives the biggest pictures on a sheet of this shape. With several styles and several states it is a
 * table, one way round or the other; a single row of panes may wrap.
 */
export function arrange(styles: readonly string[], states: readonly State[], sheetAspect: number): Arrangement {
  const byState = states.flatMap((state) => styles.map((style) => ({ style, state })));
  const byStyle = styles.flatMap((style) => states.map((state) => ({ style, state })));
  const options =
    styles.length > 1 && states.length > 1
      ? [
          { panes: byState, columns: styles.length },
          { panes: byStyle, columns: states.length },
        ]
      : byState.map((_, index) => ({ panes: byState, columns: index + 1 }));
  const rowsOf = (columns: number): number => Math.ceil(byState.length / columns);
  const pictureSize = (columns: number): number => Math.min(sheetAspect / columns / BEST_ASPECT, 1 / rowsOf(columns));
  const { panes, columns } = options.toSorted((a, b) => pictureSize(b.columns) - pictureSize(a.columns))[0];
  const slots = panes.map((pane, index) => ({
    ...pane,
    key: `${pane.style}/${pane.state}`,
    column: index % columns,
    row: Math.floor(index / columns),
  }));
  return { columns, rows: rowsOf(columns), slots };
}
