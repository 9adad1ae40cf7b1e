import { GitMerge } from "lucide-react";
import type { ProjectFile } from "../../../shared/format/project.ts";
import { setUpMerging } from "../../../shared/ipc/merging.ts";
import type { Action } from "../../editor/actions/action.ts";
import { call } from "../../editor/state/bridge.ts";
import { useDocument } from "../../editor/state/document.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { conflictedFiles, openResolution } from "./resolution.ts";

const conflicted = (): ProjectFile[] => conflictedFiles(useDocument.getState().saved);

async function setUp(): Promise<void> {
  const hasChanged = await call(setUpMerging);
  const next = hasChanged ? "Commit the project’s .gitattributes, and do this once in each other clone." : undefined;
  notify("done", "Git now merges this project by id and by key", next);
}

export const actions: Action[] = [
  {
    id: "merging.setUp",
    label: "Set up merging in git",
    menu: ["File", 7],
    run: () => reportingFailure("Merging was not set up", setUp),
  },
  {
    id: "merging.resolve",
    label: "Resolve merge conflicts…",
    icon: GitMerge,
    menu: ["File", 7],
    enabled: () => conflicted().length > 0,
    run: () => openResolution(conflicted()[0]),
  },
];
