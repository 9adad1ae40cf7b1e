import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Selected, Subject } from "../state/view.ts";
import type { Drag, PointerInput } from "./tool.ts";

export interface SelectionProps {
  /** At least one, all of this kind, and all there in the cell. */
  selection: Selected[];
  built: BuiltCell;
}

export interface OutlineRow {
  id: string;
  label: string;
  detail?: string;
  /** Marks the row as having a problem. */
  faulty?: boolean;
}

/** All that the editor knows about one kind of thing. Each `*.selectable.tsx` exports one as `selectable`. */
export interface Selectable {
  kind: string;
  /** As in "Delete wire". */
  noun: string;
  icon: LucideIcon;
  subjects: readonly Subject["kind"][];
  /** When several kinds are under the pointer, the lowest wins: small things go before large. */
  order: number;
  hitTest(input: PointerInput, built: BuiltCell): Selected | undefined;
  /** Handles that are drawn through walls, and so go before any kind's `hitTest`. */
  hitHandle?(input: PointerInput, built: BuiltCell): Selected | undefined;
  /** Points that span it, for framing; undefined if it is not in the cell. */
  points(item: Selected, built: BuiltCell): Vec3[] | undefined;
  drag?(item: Selected, input: PointerInput, built: BuiltCell): Drag | undefined;
  /** For something that covers much of the view: until it is selected, a drag from it draws a selection box. */
  dragsOnceSelected?: boolean;
  /** How a selection box catches it. If any kind sets this, "Select all" and the box skip the kinds that do not. */
  boxed?: "byCentre" | "whole";
  /** For a kind that has too many to list. The user can choose to select only this kind, and a box then takes these. */
  many?: { title: string; ids(built: BuiltCell): string[] };
  /** Moves one of its points by an arrow key. */
  nudgePoint?(item: Selected, shift: Vec3, built: BuiltCell): Edit | undefined;
  /** A whole thing of the cell needs none, since its `ThingKind` deletes it. This is for its points, and for the rest. */
  remove?(item: Selected, built: BuiltCell): Edit | undefined;
  /** In place of `remove`, where it matters what goes at the same time. */
  removeTogether?(items: Selected[], built: BuiltCell): Edit;
  /** `name` is undefined to go back to showing the id. */
  rename?(item: Selected, name: string | undefined, built: BuiltCell): Edit;
  /** Set on handles, such as a gizmo's: pressing one leaves the selection as it is. */
  isHandle?: boolean;
  /** Its group in the outliner. Box selection and "Select all" take these rows too. */
  outline?: { title: string; rows(built: BuiltCell): OutlineRow[] };
  Inspector: ComponentType<SelectionProps>;
  /** Marks it in the viewport, in world coordinates. `faint` is for what is only hovered. */
  Highlight: ComponentType<SelectionProps & { faint: boolean }>;
}
