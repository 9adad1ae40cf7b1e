import type { State } from "../../../shared/format/cell.ts";
import { projectStore } from "../../editor/state/projectStore.ts";

/** Any number can be chosen. This many are shown until then. */
const FIRST_STYLES = 12;

/** Pixels under each picture. */
export const CAPTION_HEIGHT = 36;

/** The chosen styles or, until there are any, all of them. Of very many, the last are shown: the project's own. */
export function stylesToShow(offered: readonly string[], wanted: readonly string[] | undefined): string[] {
  const kept = offered.filter((id) => wanted?.includes(id));
  return kept.length > 0 ? kept : offered.slice(-FIRST_STYLES);
}

export type Viewpoint = "street" | "above" | "editor";

interface Comparison {
  open: boolean;
  /** Until the designer chooses, the styles are shown, in the state that the editor shows. */
  styles?: string[];
  states?: State[];
  viewpoint: Viewpoint;
}

export const useComparison = projectStore<Comparison>(() => ({ open: false, viewpoint: "street" }));

export const closeComparison = (): void => useComparison.setState({ open: false });
