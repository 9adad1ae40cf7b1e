export { ProblemSummary } from "./ProblemSummary.tsx";
