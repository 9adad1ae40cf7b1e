import { affectsActions } from "../../editor/state/actionInputs.ts";
import { projectStore } from "../../editor/state/projectStore.ts";

export const useStyleEditor = affectsActions(projectStore(() => ({ open: false })));
