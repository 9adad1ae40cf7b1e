import { create } from "zustand";
import { round } from "../../../shared/geometry/vector.ts";
import { affectsActions } from "./actionInputs.ts";

export const GRID_STEPS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
export const ANGLE_STEPS = [1, 5, 15, 30, 45, 90];

export const useSnapping = affectsActions(create(() => ({ on: true, grid: 0.5, angle: 15 })));

function snap(value: number, step: number, inverted: boolean, decimals: number): number {
  return round(useSnapping.getState().on === inverted ? value : Math.round(value / step) * step, decimals);
}

/** `inverted` is for Ctrl, which does the opposite of the switch for as long as it is held. */
export const snapLength = (metres: number, inverted = false): number =>
  snap(metres, useSnapping.getState().grid, inverted, 2);

export const snapAngle = (degrees: number, inverted = false): number =>
  snap(degrees, useSnapping.getState().angle, inverted, 1);
