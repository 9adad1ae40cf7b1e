import { create } from "zustand";
import { affectsActions } from "../../editor/state/actionInputs.ts";

export const useStyleEditor = affectsActions(create(() => ({ open: false })));
