import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { addEntry, fullFixingId } from "../../../shared/edits/fixings.ts";
import { directionToLocal } from "../../../shared/geometry/frame.ts";
import { rowOffset } from "../../../shared/stringing/snapOnPart.ts";
import { newId } from "../../../shared/util/ids.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { scopeOf, select } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { onPlane } from "../../editor/tools/rays.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Section } from "../../ui/Section.tsx";
import { placeOn, placeUnder, takesFixings } from "./fixingSpot.ts";
import { kindAt, PlacingFields, placingTool, usePlacing } from "./placing.tsx";

function Options(): ReactNode {
  const spacing = usePlacing((state) => state.spacing);
  return (
    <Section title="Place a row">
      <PlacingFields />
      <NumberField
        label="New spacing"
        unit="m"
        value={spacing}
        min={0.1}
        max={100}
        onChange={(next) => usePlacing.setState({ spacing: next })}
      />
    </Section>
  );
}

export const tool: Tool = {
  ...placingTool,
  id: "row",
  label: "Place a row of fixings",
  icon: Ellipsis,
  key: "R",
  group: "Fixings",
  order: 31,
  hint: "Drag along an edge or across a wall to place a row of fixings. Hold Ctrl to place it freely.",
  Options,
  press(input, { layout, cell }) {
    const start = placeUnder(input, layout);
    if (!start || !takesFixings(start.owner)) return undefined;
    const { owner, box, spot, surface, normal } = start;
    const id = newId("row");
    return editDrag("Place row of fixings", (next) => {
      // The row stays on the face where it began, even when the pointer runs off its edge.
      const point = onPlane(next.ray, surface, normal);
      if (!point) return undefined;
      const end = placeOn(box, point, normal, next, spot.at);
      usePlacing.setState({ preview: end });
      select({ kind: "fixing", id: fullFixingId(owner, spot, id) });
      const offset = box.local.source.surface
        ? spot.offset
        : rowOffset(spot, end.spot, directionToLocal(owner.frame, normal));
      const row = { to: end.spot.at, spacing: usePlacing.getState().spacing };
      return addEntry(cell.id, owner, scopeOf(), spot.part, {
        id,
        kind: kindAt(start),
        at: spot.at,
        offset,
        row,
      });
    });
  },
};
