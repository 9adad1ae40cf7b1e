import { findDraft, forgetDraft, keepDraft, readAgain, setAside } from "../../shared/ipc/safety.ts";
import { abandonedDrafts, dropDraft, storeDraft } from "../drafts.ts";
import { openFolderOf } from "../editor.ts";
import { keepBackup } from "../files/backups.ts";
import { readFolder } from "../files/readFolder.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(keepDraft, (draft, editor) => storeDraft(openFolderOf(editor), draft)),
  handle(forgetDraft, dropDraft),
  handle(findDraft, async (_, editor) => (await abandonedDrafts()).find(({ folder }) => folder === editor.folder)),
  handle(readAgain, (_, editor) => readFolder(openFolderOf(editor))),
  handle(setAside, async (files, editor) => {
    for (const { path, text } of files) await keepBackup(openFolderOf(editor), path, text, "clash");
  }),
];
