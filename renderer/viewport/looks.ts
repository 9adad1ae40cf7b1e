import type { FixingKind } from "../../shared/format/recipe.ts";
import type { Marker } from "./Markers.tsx";

export const ACCENT = "#ffb347";
export const FAULT = "#ff5c52";

export const highlightColor = (faint: boolean): string => (faint ? "#ffffff" : ACCENT);

/** Kinds differ in shape as well as in colour. */
export const FIXING_LOOKS: Record<FixingKind, Pick<Marker, "shape" | "color">> = {
  wallTop: { shape: "circle", color: "#5fc9ff" },
  service: { shape: "square", color: "#8fe388" },
  insulator: { shape: "diamond", color: "#f59bff" },
};
