import { Plane, Vector3 } from "three";
import { create } from "zustand";

/** What a cell has above `height` is neither drawn nor hit. Its cables are those of the whole level all the same. */
export const useCutAway = create<{ height: number | undefined }>(() => ({ height: undefined }));

/** The clipping planes of what is cut away. The `constant` of the only one is that height. */
export const CUT = [new Plane(new Vector3(0, -1, 0), Number.MAX_SAFE_INTEGER)];
