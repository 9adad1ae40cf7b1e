import { z } from "zod";
import { channel, signal } from "./channel.ts";
import { fileChanges, type ProjectFolder, projectPath } from "./project.ts";

/** Unsaved edits, as the save that they would make. `name` is the project's. */
export const draftSchema = z.object({ id: z.uuid(), name: z.string().optional(), changes: fileChanges });
export type Draft = z.infer<typeof draftSchema>;
export type FoundDraft = Draft & { time: number; movedFrom?: string };

/** A draft that is no longer needed, but for its changes to the files in `except`. */
const spentDraftSchema = z.object({ id: z.uuid(), except: z.array(projectPath).optional() });
export type SpentDraft = z.infer<typeof spentDraftSchema>;

export const keepDraft = channel()("safety:keepDraft", draftSchema);
export const forgetDraft = channel()("safety:forgetDraft", spentDraftSchema);
/** The newest draft of the open project that a crash left behind. */
export const findDraft = channel<FoundDraft | undefined>()("safety:findDraft", z.undefined());

export const readAgain = channel<ProjectFolder>()("safety:read", z.undefined());
/** Keeps the losing side of a clash among the project's backups. */
export const setAside = channel()("safety:setAside", z.array(z.object({ path: projectPath, text: z.string() })));

export const findReadOnly = channel<string[]>()("safety:findReadOnly", z.array(projectPath));
export const liftReadOnly = channel()("safety:liftReadOnly", z.array(projectPath));

/** Carries the cause. */
export const settingNotKept = signal<string>("safety:settingNotKept");
export const filesChanged = signal<undefined>("safety:filesChanged");
