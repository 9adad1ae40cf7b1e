import { useEffect, useMemo, useState } from "react";
import { STATES, type State } from "../../../shared/format/cell.ts";
import type { Style } from "../../../shared/format/style.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { useView } from "../../editor/state/view.ts";
import { type Arrangement, arrange } from "./arrange.ts";
import { CAPTION_HEIGHT, stylesToShow, useComparison } from "./comparison.ts";

function useSize(element: HTMLElement | null): Vec2 {
  const [size, setSize] = useState<Vec2>([1200, 600]);
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setSize([element.clientWidth || 1200, element.clientHeight || 600]));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return size;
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
  const [width, height] = useSize(sheet);
  return useMemo(() => {
    const styles = stylesToShow(
      offered.map(({ id }) => id),
      wantedStyles,
    );
    const states = STATES.filter((state) => (wantedStates ?? [inView]).includes(state));
    const arrangement = arrange(styles, states, width / height);
    const pictureHeight = Math.max(1, height / arrangement.rows - CAPTION_HEIGHT);
    return { styles, states, arrangement, aspect: width / arrangement.columns / pictureHeight };
  }, [offered, wantedStyles, wantedStates, inView, width, height]);
}
