import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../shared/format/count.ts";
import { isError } from "../../shared/problems/problem.ts";
import { showProblems, useProblems } from "../state/problems.ts";
import css from "./problems.module.css";

export function ProblemSummary(): ReactNode {
  const { problems, open, unchecked } = useProblems();
  const [Icon, tone] = problems.some(isError)
    ? [CircleAlert, "error"]
    : problems.length > 0
      ? [TriangleAlert, "warning"]
      : [CircleCheck, "done"];
  return (
    <button type="button" className={css.summary} aria-expanded={open} onClick={() => showProblems(!open)}>
      <Icon size={13} color={`var(--${tone})`} />
      {problems.length > 0 ? count(problems.length, "problem") : unchecked > 0 ? "No problems so far" : "No problems"}
    </button>
  );
}
