// Keeps the subject strung: a small cell at once, and a large one in the background.

import type { State } from "../../../shared/format/cell.ts";
import type { Finding } from "../../../shared/format/problem.ts";
import { cellBuilder } from "../../../shared/pipeline/builtCell.ts";
import { isLarge, type RecipesAndStyles, type Site } from "../../../shared/pipeline/site.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { CellWorker, type Strung, strungHere } from "../stringing/CellWorker.ts";
import { affectsActions } from "./actionInputs.ts";
import { currentProject, useDocument } from "./document.ts";
import { lacksMeshes, loadMeshes, useMeshes, withMeshes } from "./meshes.ts";
import { reportingFailure } from "./notices.ts";
import type { OpenProject } from "./OpenProject.ts";
import { projectStore } from "./projectStore.ts";
import { buildSite, currentSite } from "./site.ts";
import { beginTask, type TaskHandle } from "./tasks.ts";
import { useView } from "./view.ts";

interface StrungState {
  /** The last cables that there were, which may be from before the latest edits. */
  latest: (Strung & { subject: string }) | undefined;
  /** The cables are so far behind that the viewport no longer waits for them. */
  isOverdue: boolean;
}

export const useStrung = affectsActions(projectStore<StrungState>(() => ({ latest: undefined, isOverdue: false })));

const OVERDUE_MS = 120;

const worker = new CellWorker();
const buildSmall = cellBuilder(buildSite);
const currentSource = (): RecipesAndStyles => ({ ...withMeshes(currentProject()), cells: currentProject().cells });
/** A level's cables wait for its triangles. */
const isUnread = memoize((site: Site) => lacksMeshes(currentProject(), site.cell));
const stringSmall = memoizeLast((site: Site) => strungHere(site, buildSmall(currentSource(), site.cell)));

function subjectKey(): string {
  const { subject } = useView.getState();
  return `${subject?.kind}/${subject?.id}/${useDocument.getState().folder}`;
}

/** The subject's cables, as up to date as they can be had without waiting. */
export function latestStrung(): Strung | undefined {
  const site = currentSite();
  if (!site || !(isLarge(site) || isUnread(site))) return site && stringSmall(site);
  const { latest } = useStrung.getState();
  return latest?.subject === subjectKey() ? latest : undefined;
}

let asked: { subject: string; site: Site; state: State } | undefined;
let overdueTimer: ReturnType<typeof setTimeout> | undefined;
let task: TaskHandle | undefined;
let isReading = false;

export const isStringing = (): boolean => asked !== undefined || isReading;

function stopWaiting(): void {
  clearTimeout(overdueTimer);
  task?.end();
  [overdueTimer, task] = [undefined, undefined];
}

function beginWaiting(): void {
  overdueTimer ??= setTimeout(() => useStrung.setState({ isOverdue: true }), OVERDUE_MS);
  task ??= beginTask("Stringing cables");
}

async function ask(request: NonNullable<typeof asked>): Promise<void> {
  const { subject, site, state } = request;
  asked = request;
  beginWaiting();
  const strung = await reportingFailure("The cables could not be strung", () =>
    worker.string(currentSource(), site, state, (share) => task?.report(share)),
  );
  const isLast = asked === request;
  if (isLast) asked = undefined;
  if (isLast || strung) stopWaiting();
  // Long work that an edit has outdated never gets here. A quick step of a drag does, and is better than the one before.
  if (strung)
    useStrung.setState(({ isOverdue }) => ({ latest: { ...strung, subject }, isOverdue: isOverdue && !isLast }));
  else if (isLast) useStrung.setState({ isOverdue: true });
  if (asked) beginWaiting();
}

const follow = memoizeLast((subject: string, site: Site | undefined, state: State): void => {
  isReading = site !== undefined && isUnread(site);
  if (site && isReading) {
    void loadMeshes(currentProject(), site.cell);
    beginWaiting();
    return;
  }
  const known = asked ?? useStrung.getState().latest;
  const isInBackground = site !== undefined && isLarge(site);
  if (!isInBackground || known?.subject !== subject) {
    worker.stop();
    stopWaiting();
    asked = undefined;
    // A small cell's cables are kept in case the next edit makes it large.
    const latest = site && !isInBackground ? { ...stringSmall(site), subject } : undefined;
    useStrung.setState({ latest, isOverdue: false });
  }
  const strung = latestStrung();
  const isDrawn = strung?.site === site && strung?.drawn.includes(state);
  if (isInBackground && (asked || !isDrawn)) void ask({ subject, site, state });
});

export function stringingService(project: OpenProject): void {
  const followSubject = (): void => follow(subjectKey(), currentSite(), useView.getState().state);
  project.watch(useDocument, followSubject);
  project.watch(useView, followSubject);
  project.watch(useMeshes, followSubject);
}

/** Undefined while the cables are behind the document, or if an edit comes first. */
export async function subjectFindings(): Promise<Finding[] | undefined> {
  const strung = latestStrung();
  if (!strung || asked || strung.site !== currentSite()) return undefined;
  return isLarge(strung.site) ? worker.findings(currentSource(), strung) : cellFindings(strung.built, currentProject());
}
