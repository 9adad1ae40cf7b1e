import { create } from "zustand";
import type { Cost } from "../../../shared/pipeline/budget.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";

/** Whether the budget read-out, and the dialog that sets its limits, are open. */
export const useBudgetView = affectsActions(create(() => ({ shown: false, editing: false })));

export const COST_LABELS: Record<Cost, string> = {
  cables: "Cables",
  fixings: "Fixings",
  triangles: "Triangles",
  models: "Hung models",
  modelTriangles: "Their triangles",
  lights: "Lights",
  stringingMs: "Stringing, ms",
};
