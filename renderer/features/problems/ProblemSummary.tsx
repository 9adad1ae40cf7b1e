import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { isError } from "../../../shared/format/problem.ts";
import { count } from "../../../shared/util/count.ts";
import css from "./problems.module.css";
import { showProblems, useProblems } from "./problems.ts";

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
