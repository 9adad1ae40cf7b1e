import type { Style } from "../../../shared/format/style.ts";
import { kitSteps } from "../../../shared/live/bakeKit.ts";
import type { Kit } from "../../../shared/live/kit.ts";
import type { Steps } from "../../../shared/util/steps.ts";

const MOST_KEPT = 16;
/** By the style's text, from the least recently used. Cells that stream in and out share these. */
const kept = new Map<string, Kit>();

/** three.js has the mesher itself, so it needs no kit from an export. */
export function* kitsOf(styles: readonly Style[]): Steps<Kit[]> {
  const kits: Kit[] = [];
  for (const style of styles) {
    const key = JSON.stringify(style);
    const kit = kept.get(key) ?? (yield* kitSteps(style));
    kept.delete(key);
    kept.set(key, kit);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    kits.push(kit);
  }
  return kits;
}
