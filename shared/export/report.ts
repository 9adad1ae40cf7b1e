import type { Problem } from "../format/problem.ts";

/** In the project. A problem with this as its file says that the cache could not be written. */
export const CACHE_FOLDER = ".spanwright/cache";

export interface ExportedCell {
  id: string;
  cables: number;
  wires: number;
}

export interface ExportReport {
  /** The cells whose files are now right, by id. */
  exported: ExportedCell[];
  /** How many of those needed no work. */
  upToDate: number;
  /** Cells that an error kept from being exported. Their earlier exports are left alone. */
  skipped: string[];
  problems: Problem[];
  /** For each file that could not be written, a message that names it and the cause. */
  unwritten: string[];
}

/** Counts only the cells that need work. */
export interface ExportProgress {
  done: number;
  total: number;
  /** The id of the cell that was begun last. */
  cell: string;
}
