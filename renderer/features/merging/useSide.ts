import { useEffect, useMemo, useState } from "react";
import type { Cell } from "../../../shared/format/cell.ts";
import type { Step } from "../../../shared/format/problem.ts";
import { type Project, type ProjectFile, WIRING_PATH } from "../../../shared/format/project.ts";
import { readProject } from "../../../shared/format/readProject.ts";
import type { Side } from "../../../shared/merge/mergeValues.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { siteBuilder } from "../../../shared/pipeline/site.ts";
import { sortedById } from "../../../shared/util/ids.ts";
import { useProject } from "../../editor/state/document.ts";
import { loadMeshes, withMeshes } from "../../editor/state/meshes.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { lastCell } from "../../editor/state/openSubject.ts";
import { specimenCell } from "../../editor/state/site.ts";
import { useView } from "../../editor/state/view.ts";
import { CellWorker } from "../../editor/stringing/CellWorker.ts";
import { type Resolution, textShowing } from "./resolution.ts";

interface Subject {
  project: Project;
  cell: Cell;
}

/** What shows a file best: a cell as it is, a recipe as one building, and a style on the last cell. */
function subjectOf(project: Project, read: Project, file: ProjectFile, style: Step | undefined): Subject | undefined {
  const [[cell], [recipe], shown] = [read.cells, read.recipes, lastCell()];
  if (cell) return { project, cell };
  if (recipe) {
    const recipes = sortedById([...project.recipes.filter(({ id }) => id !== recipe.id), recipe]);
    return { project: { ...project, recipes }, cell: specimenCell(recipe.id) };
  }
  if (file.path !== WIRING_PATH || !shown) return undefined;
  return {
    project: { ...project, styles: read.styles },
    cell: typeof style === "object" ? { ...shown, style: style.id } : shown,
  };
}

export interface SideView {
  /** Absent if this side has nothing to draw, or is not strung yet. */
  built?: BuiltCell;
  /** It is of an earlier clash. */
  isBehind: boolean;
  /** Why this side cannot be drawn. */
  fault?: string;
}

/** Strings one side of the clash in view, in a worker of its own. */
export function useSide(resolution: Resolution, side: Side): SideView {
  const project = useProject();
  const state = useView((view) => view.state);
  const [{ worker, siteOf }] = useState(() => ({ worker: new CellWorker(), siteOf: siteBuilder() }));
  const [strung, setStrung] = useState<{ subject: Subject; built: BuiltCell }>();
  const { file, clashes, current } = resolution;
  const text = useMemo(() => textShowing(resolution, side), [resolution, side]);
  const read = useMemo(() => readProject([{ path: file.path, text }]), [file, text]);
  const style = file.path === WIRING_PATH ? clashes[current]?.path[1] : undefined;
  const subject = useMemo(
    () => (read.broken.length > 0 ? undefined : subjectOf(project, read.project, file, style)),
    [project, read, file, style],
  );

  useEffect(() => {
    if (!subject) return;
    void reportingFailure("One side could not be strung", async () => {
      await loadMeshes(subject.project, subject.cell);
      const source = withMeshes(subject.project);
      const done = await worker.string(source, siteOf(source, subject.cell), state);
      if (done) setStrung({ subject, built: done.built });
    });
  }, [subject, state, worker, siteOf]);
  useEffect(() => () => worker.stop(), [worker]);

  const [fault] = read.broken.length > 0 ? read.problems : [];
  return {
    built: subject && strung?.built,
    isBehind: subject !== undefined && strung?.subject !== subject,
    fault: fault && [fault.keyPath, fault.message].filter(Boolean).join(": "),
  };
}
