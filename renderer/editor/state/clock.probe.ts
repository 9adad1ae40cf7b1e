import { seek, useClock, usePlayback } from "./clock.ts";

export const probe = { seek, clock: () => ({ ...useClock.getState(), ...usePlayback.getState() }) };
