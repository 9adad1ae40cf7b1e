import { MapPinPlus } from "lucide-react";
import { addFixing, fullFixingId } from "../../../shared/edits/fixings.ts";
import { newId } from "../../../shared/util/ids.ts";
import { beginGesture } from "../../editor/state/document.ts";
import { scopeOf, select } from "../../editor/state/view.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Section } from "../../ui/Section.tsx";
import { type PlaceForFixing, placeUnder, takesFixings } from "./fixingSpot.ts";
import { kindAt, PlacingFields, placingTool, usePlacing } from "./placing.tsx";

export const tool: Tool = {
  ...placingTool,
  id: "fixing",
  label: "Place fixings",
  icon: MapPinPlus,
  key: "P",
  group: "Fixings",
  order: 30,
  hint: "Click a surface to place a fixing. It snaps to edges, corners and middles; hold Ctrl to place it freely.",
  Options: () => (
    <Section title="Place fixings">
      <PlacingFields />
    </Section>
  ),
  press(input, { layout, cell }) {
    const first = placeUnder(input, layout);
    if (!first || !takesFixings(first.owner)) return undefined;
    const { owner } = first;
    const id = newId("fixing");
    const gesture = beginGesture("Place fixing");
    const put = (place: PlaceForFixing | undefined): void => {
      if (!place) return;
      gesture.update(addFixing(cell.id, owner, scopeOf(), place.spot, id, kindAt(place)));
      select({ kind: "fixing", id: fullFixingId(owner, place.spot, id) });
    };
    usePlacing.setState({ preview: undefined });
    put(first);
    return { update: (next) => put(placeUnder(next, layout, owner)), end: gesture.end, cancel: gesture.cancel };
  },
};
