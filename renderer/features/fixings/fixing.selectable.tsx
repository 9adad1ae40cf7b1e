import { CircleDot } from "lucide-react";
import { moveFixings, removeFixing, scopeFor } from "../../../shared/edits/fixings.ts";
import { findFixing, type Layout } from "../../../shared/layout/layout.ts";
import { buriedIn } from "../../../shared/layout/partSolids.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import { scopeOf, select, useView } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { fixingsAround, hitFixing, hitPoint } from "../../editor/tools/hitTest.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { FixingInspector } from "./FixingInspector.tsx";
import { placeUnder } from "./fixingSpot.ts";

/** A buried fixing's marker shows through walls, so it can be clicked through them too. */
function fixingUnder(input: PointerInput, layout: Layout): Fixing | undefined {
  if (!useView.getState().showFixings) return undefined;
  const ifBuried = ({ at, owner, local }: Fixing) => buriedIn(owner.resolved, local) && at;
  return hitFixing(input, layout) ?? hitPoint(fixingsAround(input, layout), ifBuried, input);
}

export const selectable: Selectable = {
  kind: "fixing",
  noun: "fixing",
  icon: CircleDot,
  subjects: ["cell", "recipe"],
  order: 20,
  many: { title: "Fixings", ids: ({ layout }) => layout.fixings.map(({ id }) => id) },
  hitTest(input, { layout }) {
    const fixing = fixingUnder(input, layout);
    return fixing && { kind: "fixing", id: fixing.id };
  },
  points({ id }, { layout }) {
    const fixing = findFixing(layout, id);
    return fixing && [fixing.at];
  },
  drag(item, _, { layout, cell }) {
    const fixing = findFixing(layout, item.id);
    if (!fixing) return undefined;
    const { selection } = useView.getState();
    const others = selection.flatMap(
      ({ kind, id }) => (kind === "fixing" && id !== item.id && findFixing(layout, id)) || [],
    );
    return editDrag(
      others.length > 0 ? "Move fixings" : "Move fixing",
      (input) => {
        const spot = placeUnder(input, layout, fixing.owner)?.spot;
        if (!spot) return undefined;
        const { edit, ids } = moveFixings(cell.id, fixing, others, scopeOf(), spot);
        select(...ids.map((id) => ({ kind: "fixing", id })));
        return edit;
      },
      () => select(...selection),
    );
  },
  remove({ id }, { layout, cell }) {
    const fixing = findFixing(layout, id);
    return fixing && removeFixing(cell.id, fixing, scopeOf());
  },
  Inspector: FixingInspector,
  Highlight({ selection, built, faint }) {
    const scope = useView(scopeOf);
    const chosen = selection.flatMap(({ id }) => findFixing(built.layout, id) ?? []);
    // The rest of a row is marked too wherever it would change with the chosen one.
    const fixings = chosen.flatMap((fixing) =>
      fixing.own || scopeFor(fixing, scope) === "recipe"
        ? fixing.owner.fixings.filter(({ local }) => local.source === fixing.local.source)
        : [fixing],
    );
    return (
      <Markers
        onTop
        markers={fixings.map((fixing) => ({
          at: fixing.at,
          shape: "ring",
          color: highlightColor(faint),
          size: chosen.includes(fixing) ? 20 : 15,
        }))}
      />
    );
  },
};
