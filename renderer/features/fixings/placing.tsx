import type { ReactNode } from "react";
import { create } from "zustand";
import { FIXING_KINDS, type FixingKind } from "../../../shared/format/recipe.ts";
import { ROW_SPACING } from "../../../shared/stringing/suggestFixings.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { SelectField } from "../../ui/choices.tsx";
import { spelledOut } from "../../ui/words.ts";
import { ACCENT, FIXING_LOOKS } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { guidesOf, type PlaceForFixing, placeUnder } from "./fixingSpot.ts";
import { ScopeField } from "./ScopeField.tsx";

export const usePlacing = create<{ kind: FixingKind | "auto"; spacing: number; preview?: PlaceForFixing }>(() => ({
  kind: "auto",
  spacing: ROW_SPACING,
}));

export function kindAt(place: PlaceForFixing): FixingKind {
  const { kind } = usePlacing.getState();
  return kind === "auto" ? place.kind : kind;
}

const KINDS = (["auto", ...FIXING_KINDS] as const).map((value) => ({
  value,
  label: value === "auto" ? "To suit the place" : spelledOut(value),
}));

export function PlacingFields(): ReactNode {
  const kind = usePlacing((state) => state.kind);
  return (
    <>
      <ScopeField label="Place on" />
      <SelectField
        label="New kind"
        value={kind}
        options={KINDS}
        onChange={(next) => usePlacing.setState({ kind: next })}
      />
    </>
  );
}

function Overlay(): ReactNode {
  const preview = usePlacing((state) => state.preview);
  if (!preview) return null;
  return (
    <>
      <Strokes lines={guidesOf(preview)} color={ACCENT} width={1.5} opacity={0.9} />
      <Markers onTop markers={[{ ...FIXING_LOOKS[kindAt(preview)], at: preview.at, size: 14 }]} />
    </>
  );
}

/** What the tools for one fixing and for a row have in common. */
export const placingTool: Pick<Tool, "subjects" | "Overlay" | "hover" | "reset"> = {
  subjects: ["cell", "recipe"],
  Overlay,
  hover: (input, { layout }) => usePlacing.setState({ preview: input && placeUnder(input, layout) }),
  reset() {
    usePlacing.setState({ preview: undefined });
    return false;
  },
};
