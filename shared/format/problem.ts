import type { Vec3 } from "../geometry/vector.ts";
import type { RunPoint } from "./dressing.ts";
import type { FileKey } from "./project.ts";

/** A step into a file: a key, an index, or the entry of a list that has this id. */
export type Step = string | number | { id: string };

/** A key that a file of version 1 holds to no effect, and what it would hold in version 2. */
export interface DormantKey {
  path: Step[];
  value: unknown;
}

/** Something wrong with the document, not yet tied to the text of a file. */
export interface Finding {
  severity: "error" | "warning";
  /** Says which kind of problem it is, so that the editor can offer a fix. */
  rule: string;
  file: FileKey;
  path: Step[];
  message: string;
  /** Where in the world it goes wrong. */
  at?: Vec3;
  /** The fixings of the automatic cable that it is about. */
  ends?: [string, string];
  /** The figure that its fix sets. */
  remedy?: number;
  /** The point that its fix gives a run or a wire. */
  standIn?: RunPoint;
  dormantKeys?: DormantKey[];
}

export interface Place {
  file: string;
  line?: number;
  column?: number;
  /** Such as `buildings[3].recipe`. */
  keyPath?: string;
}

export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
  /** Absent for most problems met while reading a file. */
  finding?: Finding;
  /** The file is sound, but has another's id. */
  isCopy?: boolean;
  /** All of the file's, if this is about one of them and they would be valid. */
  dormantKeys?: DormantKey[];
}

export const isError = (problem: { severity: string }): boolean => problem.severity === "error";

/** One line, in the shape that terminals and text editors turn into a link. */
export function formatProblem({ file, line, column, keyPath, severity, message }: Problem): string {
  const place = line === undefined ? file : `${file}:${line}:${column}`;
  return `${place}: ${severity}: ${keyPath ? `${keyPath}: ` : ""}${message}`;
}
