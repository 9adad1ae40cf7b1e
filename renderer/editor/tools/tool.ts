import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import type { Subject } from "../state/view.ts";

export type { PointerInput };

/** What a press turns into. `update` starts only once the pointer has really moved. */
export interface Drag {
  update(input: PointerInput): void;
  /** `moved` is false for a plain click. */
  end(input: PointerInput, moved: boolean): void;
  cancel(): void;
  /** Turns what is being dragged, without letting go of it. */
  turn?(yaw: number): void;
}

/** In the order of the work. */
export const TOOL_GROUPS = ["Build", "Fixings", "Cables", "Play"] as const;

/** What the left button does in the viewport. Each `*.tool.tsx` exports one as `tool`. */
export interface Tool {
  id: string;
  label: string;
  icon: LucideIcon;
  key: string;
  /** Its heading in the tool strip. Those without one come first. */
  group?: (typeof TOOL_GROUPS)[number];
  /** Its place under that heading. */
  order: number;
  subjects: readonly Subject["kind"][];
  /** A line for the status bar and the button's tip. */
  hint: string;
  /** `input` is undefined when the pointer leaves the viewport. */
  hover?(input: PointerInput | undefined, built: BuiltCell): void;
  press(input: PointerInput, built: BuiltCell): Drag | undefined;
  /** Drops anything half done, on Esc or on a change of tool. Says whether there was anything. */
  reset?(): boolean;
  /** Turns what it is about to place. With this, the turn keys leave the selection alone. */
  turn?(yaw: number): void;
  /** Shown at the top of the inspector. */
  Options?: ComponentType<{ built: BuiltCell }>;
  /** Drawn in the viewport, in world coordinates. */
  Overlay?: ComponentType<{ built: BuiltCell }>;
}
