export { useBudgetView } from "./budget.ts";
