import { create } from "zustand";
import { affectsActions } from "../../editor/state/actionInputs.ts";

/** How the world around a cell is drawn. None of it is saved or exported. */
export const useEnvironment = affectsActions(create(() => ({ night: false, grid: true, cableShadows: false })));

export const toggleNight = (): void => useEnvironment.setState(({ night }) => ({ night: !night }));
export const toggleCableShadows = (): void =>
  useEnvironment.setState(({ cableShadows }) => ({ cableShadows: !cableShadows }));
export const toggleGrid = (): void => useEnvironment.setState(({ grid }) => ({ grid: !grid }));
