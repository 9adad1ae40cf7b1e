import { create } from "zustand";
import { affectsActions } from "../../editor/state/actionInputs.ts";

/** How the world around a cell is drawn. None of it is saved or exported. */
export const useSetting = affectsActions(create(() => ({ night: false, grid: true })));

export const toggleNight = (): void => useSetting.setState(({ night }) => ({ night: !night }));
export const toggleGrid = (): void => useSetting.setState(({ grid }) => ({ grid: !grid }));
