import type { Style } from "../format/style.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { findStyle } from "../layout/builtIn.ts";
import type { Layout } from "../layout/layout.ts";
import type { Outline } from "../layout/zones.ts";
import { zoneAt } from "../layout/zones.ts";
import { memoize } from "../util/memo.ts";
import { onDemand } from "../util/memoizeLast.ts";
import type { Cable } from "./cable.ts";
import { findFault } from "./checks.ts";

/** What decides a cable's style. */
export interface Styling {
  /** The cell's. */
  style: Style;
  /** The project's own rows. */
  styles: readonly Style[];
}

const findIn = memoize((styles: readonly Style[]) => onDemand((id: string) => findStyle(styles, id)));

/** The style that was asked for, else that of the zone round `middle`. Undefined if that comes to the cell's. */
export function ownStyleAt(
  { style, styles }: Styling,
  asked: string | undefined,
  outlines: readonly Outline[],
  middle: Vec3,
): Style | undefined {
  const id = asked ?? zoneAt(outlines, "style", middle)?.style;
  const found = id === undefined ? undefined : findIn(styles)(id);
  return found === style ? undefined : found;
}

/** A cable is a new object whenever anything near it changes, so its checks can be kept. */
const restyledIn = memoize((_: Style) => new WeakMap<Cable, Cable>());

/** It hangs by its own style's sag, and is kept even if it then fails a check. */
export function restyled(cable: Cable, style: Style | undefined, layout: Layout): Cable {
  if (!style) return cable;
  const known = restyledIn(style);
  const made = known.get(cable) ?? { ...cable, style, fault: findFault({ ...cable, style }, layout, style.sagScale) };
  known.set(cable, made);
  return made;
}
