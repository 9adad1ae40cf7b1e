import { formatProblem, isError } from "../../../shared/format/problem.ts";
import type { ProjectFile } from "../../../shared/format/project.ts";
import { type LoadedProject, readProjectFile } from "../../../shared/format/readProject.ts";
import { readMergeBase } from "../../../shared/ipc/merging.ts";
import { hasMarkers, unmark } from "../../../shared/merge/markers.ts";
import { type Merge, mergeFile, UnmergeableError } from "../../../shared/merge/mergeFile.ts";
import type { Clash, Side } from "../../../shared/merge/mergeValues.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { call } from "../../editor/state/bridge.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { writeOrAsk } from "../project/index.ts";

export const SIDES = ["ours", "theirs"] as const;

/** A file whose clashes are being settled. Nothing is written, and the document is not touched, until all are. */
export interface Resolution extends Merge {
  file: ProjectFile;
  labels: Record<Side, string>;
  /** By the clash's index. */
  choices: readonly (Side | undefined)[];
  current: number;
}

export const useResolution = projectStore<{ resolution?: Resolution }>(() => ({}));

export const conflictedFiles = memoize(({ brokenFiles }: LoadedProject) =>
  brokenFiles.filter(({ text }) => hasMarkers(text)),
);

export const closeResolution = (): void => useResolution.setState({ resolution: undefined });

export const openResolution = (file: ProjectFile): Promise<void> =>
  reportingFailure(`${file.path} must be resolved in a text editor`, async () => {
    const marked = unmark(file.text);
    // Git's own markers seldom give the base, and with it additions on both sides need no asking.
    const base = (await call(readMergeBase, file.path)) ?? marked.base;
    try {
      const merge = mergeFile({ ...marked, base });
      const choices = merge.clashes.map(() => undefined);
      useResolution.setState({ resolution: { ...merge, file, labels: marked.labels, choices, current: 0 } });
    } catch (error) {
      if (!(error instanceof UnmergeableError)) throw error;
      throw new Error(`With “${error.side}” taken everywhere, it cannot be read: ${error.message}.`);
    }
  });

function change(values: (resolution: Resolution) => Partial<Resolution>): void {
  useResolution.setState(({ resolution }) => ({ resolution: resolution && { ...resolution, ...values(resolution) } }));
}

export const showClash = (index: number): void => change(({ clashes }) => (index in clashes ? { current: index } : {}));

/** Settles the clash in view, and goes on to the next that is open. */
export const keep = (side: Side): void =>
  change(({ choices, current }) => {
    const made = choices.map((choice, index) => (index === current ? side : choice));
    const next = [made.indexOf(undefined, current), made.indexOf(undefined), current].find((index) => index >= 0);
    return { choices: made, current: next };
  });

/** Settles those of the open clashes for which `sideFor` has an answer. */
export const keepForTheRest = (sideFor: (clash: Clash) => Side | undefined): void =>
  change(({ clashes, choices, current }) => {
    const made = choices.map((choice, index) => choice ?? sideFor(clashes[index]));
    return { choices: made, current: made.includes(undefined) ? made.indexOf(undefined) : current };
  });

/** The side that has a thing which the other lacks, where nothing says that it was deleted. */
export function addedBy({ base, ours, theirs }: Clash): Side | undefined {
  if (base !== undefined || (ours === undefined) === (theirs === undefined)) return undefined;
  return ours === undefined ? "theirs" : "ours";
}

/** The file with the clash in view settled for one side. Another that is still open shows that side too. */
export const textShowing = ({ textWith, choices, current }: Resolution, side: Side): string =>
  textWith((index) => (index === current ? side : (choices[index] ?? side)));

/** The marked file goes to the backups, as on any save, and the editor reloads the result as any change from outside. */
export const finishResolution = ({ file, textWith, choices }: Resolution): Promise<void> =>
  reportingFailure(`${file.path} was not written`, async () => {
    const text = textWith((index) => choices[index] ?? "ours");
    const fault = readProjectFile({ path: file.path, text }).problems.find(isError);
    if (fault) throw new Error(`These choices would leave it broken. ${formatProblem(fault)}`);
    if (!(await writeOrAsk([{ path: file.path, text, expected: file.text }]))) return;
    closeResolution();
    notify("done", `Resolved ${file.path}`, "Add it in git and commit, to finish the merge.");
  });
