import { create } from "zustand";
import { affectsActions } from "../editor/state/actionInputs.ts";

export type Gait = "walk" | "fly";

/** How the camera moves. Without a gait it orbits. */
export const useRoaming = affectsActions(create<{ gait: Gait | undefined }>(() => ({ gait: undefined })));

export const stopRoaming = (): void => useRoaming.setState({ gait: undefined });

export function toggleRoaming(gait: Gait): void {
  useRoaming.setState((now) => ({ gait: now.gait === gait ? undefined : gait }));
}
