export { ProblemSummary } from "./ProblemSummary.tsx";
export { suspects } from "./showCulprit.ts";
