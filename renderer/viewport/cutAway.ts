import { create } from "zustand";

/** What a level has above `height` is neither drawn nor hit. Its cables are those of the whole level all the same. */
export const useCutAway = create<{ height: number | undefined }>(() => ({ height: undefined }));
