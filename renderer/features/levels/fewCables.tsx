import { type ReactNode, useRef } from "react";
import type { Cell } from "../../../shared/format/cell.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { type FewCables, type Remedy, whyFewCables } from "../../../shared/problems/rules/fewCables.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { isStrung, useBuiltCell } from "../../editor/state/builtCell.ts";
import { useDocument } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { importAgain } from "./sceneImport.ts";

const judged = memoize((built: BuiltCell) => ({ few: whyFewCables(built) }));

/** Why the cell in view has few cables. The last answer stands through a drag, and until the cables have caught up. */
export function useFewCables(): FewCables | undefined {
  const built = useBuiltCell();
  const isDragging = useDocument(({ history }) => history.mark !== undefined);
  const last = useRef<{ id: string; few: FewCables | undefined }>(undefined);
  if (built && !isDragging && isStrung()) last.current = { id: built.cell.id, ...judged(built) };
  return last.current?.id === built?.cell.id ? last.current?.few : undefined;
}

const ACTIONS = {
  upgrade: ["scene.upgrade", "Fit them to the real surfaces"],
  traceRoads: ["scene.traceRoads", "Put up poles along its roads"],
  drawStreet: ["tool.street", "Lay out a street with poles"],
  chooseRoles: ["scene.roles", "Choose what is a building"],
  placeFixings: ["tool.fixing", "Add fixings by hand"],
};

export function RemedyButton({ remedy, cell }: { remedy: Remedy; cell: Cell }): ReactNode {
  if (remedy.action === "importAtScale") {
    const { scale } = remedy;
    return (
      <Button
        look="primary"
        label={`Import at a scale of ${scale}`}
        onClick={() => importAgain(cell, { choices: { scale } })}
      />
    );
  }
  const [id, label] = ACTIONS[remedy.action];
  return <ActionButton id={id} label={label} look="primary" />;
}
