import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { changeBuilding } from "../../../shared/edits/buildings.ts";
import type { Building } from "../../../shared/format/cell.ts";
import { buildingNames } from "../../../shared/layout/names.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import css from "../../ui/fields.module.css";
import { Row } from "../../ui/Section.tsx";

/** The building that a prop is on, if it is on one. */
export function HolderField({ built, building: { id, on } }: { built: BuiltCell; building: Building }): ReactNode {
  if (on === undefined) return null;
  return (
    <Row label="Attached to">
      <output className={css.value} aria-label="Attached to">
        {buildingNames(built.layout).get(on) ?? on}
      </output>
      <Button
        look="icon"
        icon={Unlink}
        label="Detach"
        onClick={() => edit("Detach prop", changeBuilding(built.cell.id, id, { on: undefined }))}
      />
    </Row>
  );
}
