import type { Finding } from "../../../shared/format/problem.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { idsAlong, ownerOf } from "../../../shared/problems/quickFix.ts";
import { findById } from "../../../shared/util/ids.ts";
import { runAction } from "../../editor/actions/table.ts";
import { SPECIMEN, whenStrung } from "../../editor/state/builtCell.ts";
import { type Selected, select, showSubject } from "../../editor/state/view.ts";
import { liveSelection } from "../../editor/tools/selectables.ts";
import { selectedCable } from "../cables/index.ts";
import { useStyleEditor } from "../styles/index.ts";

/** What a finding points at, the most exact first. Some of them may not be there to select. */
export function suspects(finding: Pick<Finding, "path" | "ends">, { cell }: BuiltCell): Selected[] {
  if (finding.ends) return [selectedCable(finding.ends)];
  const [list] = finding.path;
  const [id, inner] = idsAlong(finding);
  if (list === "parts")
    return [
      { kind: "fixing", id: `${SPECIMEN}/${id}/${inner}` },
      { kind: "part", id },
    ];
  const choice = list === "cables" ? findById(cell.cables, id) : undefined;
  if (choice)
    return [
      selectedCable([choice.from, choice.to]),
      ...[choice.from, choice.to].map((end) => ({ kind: "fixing", id: end })),
    ];
  if (list === "poleLines") return [{ kind: "pole line", id }];
  // Other lists are named for their kind: "buildings" holds each "building".
  return id === undefined ? [] : [{ kind: String(list).replace(/(es(?<=ches)|s)$/, ""), id }];
}

/** Opens the cell or recipe that a finding is in, then selects and frames what is wrong. */
export function showCulprit(finding: Finding): void {
  const [kind] = finding.file.split("/");
  if (kind === "wiring") useStyleEditor.setState({ open: true });
  if (kind !== "cell" && kind !== "recipe") return;
  showSubject({ kind, id: ownerOf(finding) });
  whenStrung((built) => {
    select(...liveSelection(built, suspects(finding, built)).slice(0, 1));
    // After the viewport has taken its own first look at a new subject.
    requestAnimationFrame(() => runAction("view.frame"));
  });
}
