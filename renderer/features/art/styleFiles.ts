import { importStyle } from "../../../shared/edits/art.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeCell } from "../../../shared/edits/project.ts";
import type { Style } from "../../../shared/format/style.ts";
import { exportStyleFile, importStyleFile } from "../../../shared/ipc/art.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentProject, edit, gestureEnded, useDocument } from "../../editor/state/document.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";

export const exportStyle = (style: Style): Promise<void> =>
  reportingFailure("The style was not exported", async () => {
    const file = await call(exportStyleFile, { style, pole: findById(currentProject().recipes, style.pole) });
    if (file) notify("done", `Exported ${displayName(style)} with its art`, file);
  });

/** The cell takes the style, so that it is seen at once. */
export const importStyleFrom = (file: string, cellId: string): Promise<void> =>
  reportingFailure("The style was not imported", async () => {
    const { folder } = useDocument.getState();
    const imported = await call(importStyleFile, file);
    await gestureEnded();
    if (useDocument.getState().folder !== folder) return;
    const added = importStyle(currentProject(), imported);
    edit("Import style", inSequence(added.edit, changeCell(cellId, { style: added.id })));
    notify("done", `Imported ${displayName(imported.style)}`);
  });
