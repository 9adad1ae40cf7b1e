import { z } from "zod";
import { channel, signal } from "./channel.ts";
import { fileChanges, type ProjectFolder, projectPath } from "./project.ts";

/** Unsaved edits, as the save that they would make. */
export const draftSchema = z.object({ id: z.uuid(), changes: fileChanges });
export type Draft = z.infer<typeof draftSchema>;

export const keepDraft = channel()("safety:keepDraft", draftSchema);
export const forgetDraft = channel()("safety:forgetDraft", z.uuid());
/** The newest draft of the open project that a crash left behind. */
export const findDraft = channel<(Draft & { time: number }) | undefined>()("safety:findDraft", z.undefined());

export const readAgain = channel<ProjectFolder>()("safety:read", z.undefined());
/** Keeps the losing side of a clash among the project's backups. */
export const setAside = channel()("safety:setAside", z.array(z.object({ path: projectPath, text: z.string() })));

export const filesChanged = signal<undefined>("safety:filesChanged");
