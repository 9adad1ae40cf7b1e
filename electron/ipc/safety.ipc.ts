import { keepBackup } from "../../node/backups.ts";
import { readFolder } from "../../node/readFolder.ts";
import { makeWritable, readOnlyAmong } from "../../node/readOnly.ts";
import {
  findDraft,
  findReadOnly,
  forgetDraft,
  keepDraft,
  liftReadOnly,
  readAgain,
  setAside,
} from "../../shared/ipc/safety.ts";
import { draftOf, dropDraft, storeDraft } from "../shell/drafts.ts";
import { openFolderOf } from "../shell/editor.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(keepDraft, (draft, editor) => storeDraft(openFolderOf(editor), draft)),
  handle(forgetDraft, ({ id, except }) => dropDraft(id, except)),
  handle(findDraft, (_, editor) => draftOf(openFolderOf(editor))),
  handle(findReadOnly, (paths, editor) => readOnlyAmong(openFolderOf(editor), paths)),
  handle(liftReadOnly, async (paths, editor) => {
    for (const path of paths) await makeWritable(openFolderOf(editor), path);
  }),
  handle(readAgain, (_, editor) => readFolder(openFolderOf(editor))),
  handle(setAside, async (files, editor) => {
    for (const { path, text } of files) await keepBackup(openFolderOf(editor), path, text, "clash");
  }),
];
