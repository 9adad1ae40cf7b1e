import { git } from "../../node/git/git.ts";
import { setUpMerging } from "../../node/git/setUpMerging.ts";
import { decodeText } from "../../shared/format/encoding.ts";
import * as calls from "../../shared/ipc/merging.ts";
import { openFolderOf } from "../shell/editor.ts";
import { editorAsDriver } from "../shell/mergeDriver.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(calls.setUpMerging, (_, editor) => setUpMerging(openFolderOf(editor), editorAsDriver())),
  // Stage 1 of git's index. Without it the markers alone will do.
  handle(calls.readMergeBase, (path, editor) =>
    git(openFolderOf(editor), "cat-file", "blob", `:1:./${path}`).then(decodeText, () => undefined),
  ),
];
