import type { ComponentType } from "react";
import type { BuiltCell } from "../../shared/pipeline/builtCell.ts";

/** Something drawn for a cell, in the world or over the picture. */
export type CellPart = ComponentType<{ built: BuiltCell }>;

let scenery: Record<string, CellPart> = {};

export function installScenery(installed: Record<string, CellPart>): void {
  scenery = installed;
}

/** What the cables hang among, without the editor's marks, for pictures other than the main viewport's. */
export const allScenery = (): [key: string, Part: CellPart][] => Object.entries(scenery);
