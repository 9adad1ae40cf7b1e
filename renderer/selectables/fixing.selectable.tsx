import { CircleDot } from "lucide-react";
import { changeFixing, removeFixing, scopeFor } from "../../shared/edits/fixings.ts";
import { fixingsById } from "../../shared/level/layout.ts";
import { FixingInspector } from "../panels/inspectors/FixingInspector.tsx";
import { fixingUnder } from "../recipes/fixingUnder.ts";
import { scopeOf, select, useView } from "../state/view.ts";
import { editDrag } from "../tools/editDrag.ts";
import { placeUnder } from "../tools/fixingSpot.ts";

import { highlightColor } from "../viewport/looks.ts";
import { Markers } from "../viewport/Markers.tsx";
import type { Selectable } from "./selectable.ts";

export const selectable: Selectable = {
  kind: "fixing",
  noun: "fixing",
  icon: CircleDot,
  subjects: ["cell", "recipe"],
  order: 20,
  pick(input, { layout }) {
    const fixing = fixingUnder(input, layout);
    return fixing && { kind: "fixing", id: fixing.id };
  },
  points({ id }, { layout }) {
    const fixing = fixingsById(layout).get(id);
    return fixing && [fixing.at];
  },
  drag(item, _, { layout, cell }) {
    const fixing = fixingsById(layout).get(item.id);
    if (!fixing) return undefined;
    return editDrag(
      "Move fixing",
      (input) => {
        const spot = placeUnder(input, fixing.owner.boxes)?.spot;
        if (!spot) return undefined;
        const { edit, id } = changeFixing(cell.id, fixing, scopeOf(), { spot });
        select({ kind: "fixing", id });
        return edit;
      },
      () => select(item),
    );
  },
  remove({ id }, { layout, cell }) {
    const fixing = fixingsById(layout).get(id);
    return fixing && removeFixing(cell.id, fixing, scopeOf());
  },
  Inspector: FixingInspector,
  Highlight({ selection, scene, faint }) {
    const scope = useView(scopeOf);
    const chosen = selection.flatMap(({ id }) => fixingsById(scene.layout).get(id) ?? []);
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
