import { keepBackup } from "../../node/backups.ts";
import { readFolder } from "../../node/readFolder.ts";
import { findDraft, forgetDraft, keepDraft, readAgain, setAside } from "../../shared/ipc/safety.ts";
import { abandonedDrafts, dropDraft, storeDraft } from "../shell/drafts.ts";
import { openFolderOf } from "../shell/editor.ts";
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
