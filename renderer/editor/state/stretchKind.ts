import type { StretchKind } from "../../../shared/format/dressing.ts";
import { STRETCH_KINDS } from "../../../shared/format/dressing.ts";
import { projectStore } from "./projectStore.ts";
import type { Selected } from "./view.ts";

/** What the next stretch of a run or a wire will be. */
export const useStretchKind = projectStore<{ kind: StretchKind }>(() => ({ kind: "hang" }));

export const kindAfter = (kind: StretchKind): StretchKind =>
  STRETCH_KINDS[(STRETCH_KINDS.indexOf(kind) + 1) % STRETCH_KINDS.length];

/** The stretch that a selection is about: the one after its point, or that a handle is on. Undefined for all of them. */
export const stretchOf = ({ point }: Selected, points: number): number | undefined =>
  point === undefined ? undefined : Math.min(Math.floor(point), points - 2);
