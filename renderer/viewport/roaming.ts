import { create } from "zustand";

export type Gait = "walk" | "fly";

/** How the camera moves. Without a gait it orbits. */
export const useRoaming = create<{ gait: Gait | undefined }>(() => ({ gait: undefined }));

export const stopRoaming = (): void => useRoaming.setState({ gait: undefined });

export function toggleRoaming(gait: Gait): void {
  useRoaming.setState((now) => ({ gait: now.gait === gait ? undefined : gait }));
}
