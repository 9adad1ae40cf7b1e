import { join } from "node:path";
import { joinedPair } from "../../shared/testing/joinedPair.ts";
import { expect, writeProject } from "./editor.ts";

export const pairIn = (scratch, change = (project) => project) =>
  writeProject(join(scratch, "project"), change(joinedPair()));

export const undoLabels = (editor) => editor.probe((probe) => probe.undoLabels());
export const selectedIds = (editor) => editor.probe((probe) => probe.view().selection.map(({ id }) => id));
export const row = (editor, name) => editor.page.getByRole("treeitem", { name, exact: true });
export const near = (point) => point.map((value) => expect.closeTo(value, 0));

export async function holding(editor, key, work) {
  await editor.page.keyboard.down(key);
  await work();
  await editor.page.keyboard.up(key);
}

/** Checks that `work` makes exactly one undo step, with this name. */
export async function oneStep(editor, label, work) {
  const before = await undoLabels(editor);
  await work();
  await expect.poll(() => undoLabels(editor)).toEqual([...before, label]);
}
