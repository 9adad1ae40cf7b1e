import { affectsActions } from "../../editor/state/actionInputs.ts";
import { projectStore } from "../../editor/state/projectStore.ts";

export const useHistoryList = affectsActions(projectStore(() => ({ shown: false })));
