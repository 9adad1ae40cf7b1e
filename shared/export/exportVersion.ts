import type { Finding, Step } from "../format/problem.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { ART_FEATURES } from "./artFeatures.ts";
import { whereRestyled } from "./otherStyles.ts";

/** The newest export that today's runtimes read. It is no concern of a project's version, nor the other way round. */
export const NEWEST_EXPORT_VERSION = 2;

/** Something that a released runtime would draw wrongly. A key that it can safely ignore is not one. */
export interface ExportFeature {
  /** As in "this cell uses …". */
  name: string;
  /** The place in the cell's file that asks for it, if the cell uses it. */
  usedAt(built: BuiltCell): Step[] | undefined;
}

const VERSION_2_FEATURES: readonly ExportFeature[] = [
  { name: "a second style", usedAt: whereRestyled },
  ...ART_FEATURES,
];

export const exportVersionOf = (built: BuiltCell, features = VERSION_2_FEATURES): 1 | 2 =>
  features.some(({ usedAt }) => usedAt(built)) ? 2 : 1;

/** The addon for Godot 3 reads version 1 alone. */
export function godot3Findings(built: BuiltCell, features = VERSION_2_FEATURES): Finding[] {
  return features.flatMap(({ name, usedAt }): Finding[] => {
    const path = usedAt(built);
    const message = `this cell uses ${name}, which the addon for Godot 3 cannot draw; do without, or export to Godot 4`;
    return path ? [{ severity: "error", rule: "needsGodot4", file: `cell/${built.cell.id}`, path, message }] : [];
  });
}
