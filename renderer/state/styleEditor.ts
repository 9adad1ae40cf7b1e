import { create } from "zustand";
import { affectsActions } from "./actionInputs.ts";

export const useStyleEditor = affectsActions(create(() => ({ open: false })));
