import { MapPinPlus } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { addFixing, fullFixingId } from "../../shared/edits/fixings.ts";
import { findById, newId } from "../../shared/format/ids.ts";
import { FIXING_KINDS, type FixingKind } from "../../shared/format/recipe.ts";
import { ScopeField } from "../panels/inspectors/ScopeField.tsx";
import { beginGesture, currentProject } from "../state/document.ts";
import { notify } from "../state/notices.ts";
import { scopeOf, select } from "../state/view.ts";
import { SelectField } from "../ui/choices.tsx";
import { Section } from "../ui/Section.tsx";
import { spelledOut } from "../ui/words.ts";
import { FIXING_LOOKS } from "../viewport/looks.ts";
import { Markers } from "../viewport/Markers.tsx";
import { type PlaceForFixing, placeUnder } from "./fixingSpot.ts";
import type { Tool } from "./tool.ts";

const useFixingTool = create<{ kind: FixingKind | "auto"; preview?: PlaceForFixing }>(() => ({ kind: "auto" }));

function kindAt(place: PlaceForFixing): FixingKind {
  const { kind } = useFixingTool.getState();
  return kind === "auto" ? place.kind : kind;
}

function Options(): ReactNode {
  const kind = useFixingTool((state) => state.kind);
  const options = (["auto", ...FIXING_KINDS] as const).map((value) => ({
    value,
    label: value === "auto" ? "To suit the place" : spelledOut(value),
  }));
  return (
    <Section title="Place fixings">
      <ScopeField label="Place on" />
      <SelectField
        label="New kind"
        value={kind}
        options={options}
        onChange={(next) => useFixingTool.setState({ kind: next })}
      />
    </Section>
  );
}

function Overlay(): ReactNode {
  const preview = useFixingTool((state) => state.preview);
  return preview && <Markers onTop markers={[{ ...FIXING_LOOKS[kindAt(preview)], at: preview.at, size: 14 }]} />;
}

export const tool: Tool = {
  id: "fixing",
  label: "Place fixings",
  icon: MapPinPlus,
  key: "P",
  order: 30,
  subjects: ["cell", "recipe"],
  hint: "Click a building’s surface to place a fixing point.",
  Options,
  Overlay,
  hover: (input, { layout }) => useFixingTool.setState({ preview: input && placeUnder(input, layout.boxes.items) }),
  reset() {
    useFixingTool.setState({ preview: undefined });
    return false;
  },
  press(input, { layout, cell }) {
    const first = placeUnder(input, layout.boxes.items);
    if (!first) return undefined;
    const { owner } = first;
    if (owner.automatic && !findById(currentProject().recipes, owner.resolved.recipe.id)) {
      notify(
        "warning",
        "This is the built-in pole",
        "It takes no new fixings. Place a pole of your own to change one.",
      );
      return undefined;
    }
    const id = newId("fixing");
    const gesture = beginGesture("Place fixing");
    const put = (place: PlaceForFixing | undefined): void => {
      if (!place) return;
      gesture.update(addFixing(cell.id, owner, owner.automatic ? "recipe" : scopeOf(), place.spot, id, kindAt(place)));
      select({ kind: "fixing", id: fullFixingId(owner, place.spot, id) });
    };
    useFixingTool.setState({ preview: undefined });
    put(first);
    return { update: (next) => put(placeUnder(next, owner.boxes)), end: gesture.end, cancel: gesture.cancel };
  },
};
