import { useEffect, useMemo, useState } from "react";
import { STATES, type State } from "../../../shared/format/cell.ts";
import type { Style } from "../../../shared/format/style.ts";
import { useView } from "../../editor/state/view.ts";
import { type Arrangement, arrange } from "./arrange.ts";
import { MOST_STYLES, useComparison } from "./comparison.ts";

function useAspect(element: HTMLElement | null): number {
  const [aspect, setAspect] = useState(2);
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setAspect(element.clientWidth / element.clientHeight || 2));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return aspect;
}

interface Slots {
  styles: string[];
  states: State[];
  arrangement: Arrangement;
  /** Of one pane. */
  aspect: number;
}

/** The chosen styles and states, in their usual order, and their places on `sheet`. */
export function useSlots(offered: readonly Style[], sheet: HTMLElement | null): Slots {
  const wantedStyles = useComparison((comparison) => comparison.styles);
  const wantedStates = useComparison((comparison) => comparison.states);
  const inView = useView((view) => view.state);
  const sheetAspect = useAspect(sheet);
  return useMemo(() => {
    const ids = offered.map(({ id }) => id);
    // The choice may have been made in another project.
    const kept = ids.filter((id) => wantedStyles?.includes(id));
    const styles = (kept.length > 0 ? kept : ids).slice(0, MOST_STYLES);
    const states = STATES.filter((state) => (wantedStates ?? [inView]).includes(state));
    const arrangement = arrange(styles, states, sheetAspect);
    return { styles, states, arrangement, aspect: (sheetAspect * arrangement.rows) / arrangement.columns };
  }, [offered, wantedStyles, wantedStates, inView, sheetAspect]);
}
