import type { State } from "../../../shared/format/cell.ts";
import { projectStore } from "../../editor/state/projectStore.ts";

export const MOST_STYLES = 6;

export type Viewpoint = "street" | "above" | "editor";

interface Comparison {
  open: boolean;
  /** Until the designer chooses, the first six styles are shown, in the state that the editor shows. */
  styles?: string[];
  states?: State[];
  viewpoint: Viewpoint;
}

export const useComparison = projectStore<Comparison>(() => ({ open: false, viewpoint: "street" }));

export const closeComparison = (): void => useComparison.setState({ open: false });
