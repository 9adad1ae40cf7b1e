import { Spline } from "lucide-react";
import { banCable, releaseCable } from "../../../shared/edits/cables.ts";
import { findFixing } from "../../../shared/layout/layout.ts";
import { buildingNames, pairName } from "../../../shared/layout/names.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { comesFirst } from "../../../shared/stringing/cable.ts";
import { sortedById } from "../../../shared/util/ids.ts";
import { useView } from "../../editor/state/view.ts";
import type { OutlineRow, Selectable } from "../../editor/tools/selectable.ts";
import { FAULT, highlightColor } from "../../viewport/looks.ts";
import { type Marker, Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { CableInspector } from "./CableInspector.tsx";
import { cableUnder, linesOf } from "./cableLines.ts";
import { endsOf, findCable, ghostLine, selectedCable } from "./cables.ts";

/** From the document, so that the list does not wait for the cables. */
function chosenRows({ cell, layout }: BuiltCell): OutlineRow[] {
  const rows = new Map<string, OutlineRow>();
  for (const choice of sortedById(cell.cables.filter(({ frozen, banned }) => banned || !frozen))) {
    const ends = [findFixing(layout, choice.from), findFixing(layout, choice.to)];
    const { id } = selectedCable([choice.from, choice.to]);
    if (!ends[0] || !ends[1] || rows.has(id)) continue;
    const [from, to] = comesFirst(ends[0], ends[1]) ? [ends[0], ends[1]] : [ends[1], ends[0]];
    const [first, second] = [from, to].map(({ owner }) => buildingNames(layout).get(owner.id) ?? owner.id);
    const label = pairName(first, second);
    rows.set(id, { id, label, detail: choice.banned ? "banned" : "pinned" });
  }
  return [...rows.values()];
}

export const selectable: Selectable = {
  kind: "cable",
  noun: "cable",
  icon: Spline,
  subjects: ["cell"],
  order: 30,
  many: {
    title: "Cables",
    ids: ({ stringing }) =>
      stringing.squares.flatMap(({ cables }) => cables).map((cable) => selectedCable(endsOf(cable)).id),
  },
  hitTest(input, built) {
    const cable = cableUnder(input, built, useView.getState().state);
    return cable && selectedCable(endsOf(cable));
  },
  points(item, built) {
    const known = findCable(item, built);
    return known && ghostLine(known.cable, built.style.sagScale);
  },
  // Deleting must make a cable go away, whatever brought it there. Deleting a ban lifts it.
  remove(item, built) {
    const known = findCable(item, built);
    return (
      known &&
      (known.standing === "banned" ? releaseCable : banCable)(
        built.cell.id,
        endsOf(known.cable),
        built.layout.buildings,
      )
    );
  },
  outline: { title: "Chosen cables", rows: chosenRows },
  Inspector: CableInspector,
  Highlight({ selection, built, faint }) {
    const state = useView((view) => view.state);
    const known = selection.flatMap((item) => findCable(item, built) ?? []);
    const color = highlightColor(faint);
    const markers = known.flatMap(({ cable: { from, to, fault } }): Marker[] => [
      ...[from, to].map(({ at }): Marker => ({ at, color, shape: "ring", size: 14 })),
      ...(fault ? [{ at: fault.at, color: FAULT, shape: "cross" as const, size: 16 }] : []),
    ]);
    return (
      <>
        <Strokes color={color} width={3} lines={known.flatMap((each) => linesOf(each, built, state))} />
        {!faint && <Markers onTop markers={markers} />}
      </>
    );
  },
};
