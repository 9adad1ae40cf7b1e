import { useVirtualizer } from "@tanstack/react-virtual";
import { CircleAlert, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useMemo, useRef } from "react";
import { formatProblem, isError, type Problem } from "../../../shared/format/problem.ts";
import { revealFile } from "../../../shared/ipc/project.ts";
import { quickFix } from "../../../shared/problems/quickFix.ts";
import { count } from "../../../shared/util/count.ts";
import { call } from "../../editor/state/bridge.ts";
import { edit, useProject } from "../../editor/state/document.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { useSettled } from "../../editor/state/settled.ts";
import { Button } from "../../ui/Button.tsx";
import { capitalised } from "../../ui/words.ts";
import { giveOwnId } from "../project/index.ts";
import css from "./problems.module.css";
import { showProblems, useProblems } from "./problems.ts";
import { showCulprit } from "./showCulprit.ts";

const ROW_HEIGHT = 34;

function ProblemRow({ problem }: { problem: Problem }): ReactNode {
  const { finding, severity, message, file, line, keyPath } = problem;
  const project = useSettled(useProject());
  const fix = useMemo(() => finding && quickFix(finding, project), [finding, project]);
  const Icon = isError(problem) ? CircleAlert : TriangleAlert;
  const reveal = (): unknown => reportingFailure("The file could not be shown", () => call(revealFile, file));
  return (
    <>
      <button
        type="button"
        className={css.problem}
        title={formatProblem(problem)}
        onClick={() => (finding ? showCulprit(finding) : reveal())}
      >
        <Icon size={15} color={`var(--${severity})`} aria-label={severity} />
        <span>{finding || !keyPath ? capitalised(message) : `${keyPath}: ${message}`}</span>
        <small>{line === undefined ? file : `${file}:${line}`}</small>
      </button>
      {fix && <Button label={fix.label} onClick={() => edit(fix.label, fix.edit)} />}
      {problem.isCopy && <Button label="Give it its own id" onClick={() => giveOwnId(file)} />}
      {!finding && <Button label="Show the file" onClick={reveal} />}
    </>
  );
}

function Problems(): ReactNode {
  const { problems, unchecked } = useProblems();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: problems.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
  });
  return (
    <section className={css.drawer} aria-label="Problems">
      <header>
        <h2>Problems</h2>
        <span>{unchecked > 0 && `Checking ${count(unchecked, "more cell")}…`}</span>
        <Button look="icon" icon={X} label="Close the problems" onClick={() => showProblems(false)} />
      </header>
      <div ref={scroller} className={css.scroller}>
        {problems.length === 0 && unchecked === 0 && <p>Nothing is wrong in this project.</p>}
        <ul style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ key, index, start, size }) => (
            <li key={key} style={{ top: start, height: size }}>
              <ProblemRow problem={problems[index]} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

export default function ProblemsPanel(): ReactNode {
  return useProblems((state) => state.open) && <Problems />;
}
