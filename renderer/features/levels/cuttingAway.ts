import { round } from "../../../shared/geometry/vector.ts";
import { headroomOf, isIndoors } from "../../../shared/layout/indoors.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { whenStrung } from "../../editor/state/builtCell.ts";
import { useCutAway } from "../../viewport/cutAway.ts";

/** Metres under the ceiling. */
const JUST_UNDER = 0.15;

/** It starts just under the level's usual ceiling. */
export function toggleCutAway({ layout }: BuiltCell): void {
  const isOn = useCutAway.getState().height !== undefined;
  useCutAway.setState({ height: isOn ? undefined : round(headroomOf(layout) - JUST_UNDER, 2) });
}

/** A level that is all indoors would show nothing but its roof. */
export const lookIntoRooms = (): void => whenStrung((built) => isIndoors(built.layout) && toggleCutAway(built));
