import { MapPinPlus } from "lucide-react";
import { addFixing, fullFixingId } from "../../shared/edits/fixings.ts";
import { newId } from "../../shared/format/ids.ts";
import { boxesAlong } from "../../shared/level/surface.ts";
import { kindAt, PlacingFields, placingTool, usePlacing } from "../recipes/placing.tsx";
import { beginGesture } from "../state/document.ts";
import { scopeOf, select } from "../state/view.ts";
import { Section } from "../ui/Section.tsx";
import { type PlaceForFixing, placeUnder, takesFixings } from "./fixingSpot.ts";
import type { Tool } from "./tool.ts";

export const tool: Tool = {
  ...placingTool,
  id: "fixing",
  label: "Place fixings",
  icon: MapPinPlus,
  key: "P",
  order: 30,
  hint: "Click a surface to place a fixing. It snaps to edges, corners and middles; hold Ctrl to place it freely.",
  Options: () => (
    <Section title="Place fixings">
      <PlacingFields />
    </Section>
  ),
  press(input, { layout, cell }) {
    const first = placeUnder(input, boxesAlong(layout, input.ray));
    if (!first || !takesFixings(first.owner)) return undefined;
    const { owner } = first;
    const id = newId("fixing");
    const gesture = beginGesture("Place fixing");
    const put = (place: PlaceForFixing | undefined): void => {
      if (!place) return;
      gesture.update(addFixing(cell.id, owner, owner.automatic ? "recipe" : scopeOf(), place.spot, id, kindAt(place)));
      select({ kind: "fixing", id: fullFixingId(owner, place.spot, id) });
    };
    usePlacing.setState({ preview: undefined });
    put(first);
    return { update: (next) => put(placeUnder(next, owner.boxes)), end: gesture.end, cancel: gesture.cancel };
  },
};
