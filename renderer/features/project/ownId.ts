import { stemOfPath } from "../../../shared/format/copies.ts";
import { patchText } from "../../../shared/format/patchText.ts";
import { readProjectFile } from "../../../shared/format/readProject.ts";
import { newId } from "../../../shared/util/ids.ts";
import { useDocument } from "../../editor/state/document.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { catchUp } from "./outsideChanges.ts";
import { inTurn } from "./turns.ts";
import { writeOrAsk } from "./writing.ts";

/** A copy is not in the document, so this changes its file, and the document follows as it does any change on disk. */
async function rewrite(path: string): Promise<void> {
  const copy = useDocument.getState().saved.brokenFiles.find((file) => file.path === path);
  const value = copy && (readProjectFile(copy).value as { id: string } | undefined);
  if (!value) throw new Error(`${path} has changed, and is no longer a copy.`);
  const id = newId(stemOfPath(path));
  const text = patchText(copy.text, { id: value.id }, { id });
  if (!(await writeOrAsk([{ path, text, expected: copy.text }]))) return;
  await catchUp();
  notify("done", "The copy has its own id", `${path} is now “${id}”.`);
}

export const giveOwnId = (path: string): Promise<void> =>
  inTurn(() => reportingFailure("The copy was not given an id", () => rewrite(path)));
