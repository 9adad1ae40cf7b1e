import { z } from "zod";
import { affectsActions } from "../state/actionInputs.ts";
import { storedState } from "../state/stored.ts";
import type { Action } from "./action.ts";

/** Keys by the id of their action. An empty list takes its keys away. */
type Bindings = Readonly<Record<string, readonly string[]>>;

const keymapSchema = z.object({
  preset: z.enum(["spanwright", "blender"]),
  changes: z.record(z.string(), z.array(z.string())),
});
export type Keymap = z.infer<typeof keymapSchema>;

/** Blender's keys where it has the command. */
const BLENDER: Bindings = {
  "edit.delete": ["X", "Delete"],
  "edit.duplicate": ["Shift+D"],
  "recipe.duplicate": ["Shift+D"],
  "edit.selectAll": ["A", "Mod+A"],
  "edit.selectNone": ["Alt+A"],
  "hide.selection": ["H"],
  "hide.isolate": ["/", "Shift+H"],
  "view.frame": ["NumDecimal", "F"],
  "view.top": ["Num7", "T"],
  "view.fly": ["`", "Shift+F"],

  "tool.select": ["W", "V"],
  "turn.right": ["R", "E"],
  "palette.open": ["F3", "Mod+K"],
};

export const useKeymap = affectsActions(
  storedState<Keymap>("keymap", keymapSchema, { preset: "spanwright", changes: {} }),
);

/** A key that an action gains is taken from the actions that had it. Those that already shared one go on doing so. */
function rebound(actions: readonly Action[], bindings: Bindings): Action[] {
  const gained = new Set(
    actions.flatMap(({ id, keys = [] }) => (bindings[id] ?? []).filter((key) => !keys.includes(key))),
  );
  return actions.map((action) => {
    const keys = bindings[action.id] ?? action.keys?.filter((key) => !gained.has(key));
    return { ...action, keys: keys?.length ? [...keys] : undefined };
  });
}

/** A command that a preset leaves without a key gets its old one with Alt or, if that is taken, with Alt and Shift. */
function withPreset(actions: readonly Action[], preset: Bindings): Action[] {
  const bound = rebound(actions, preset);
  const taken = new Set(bound.flatMap(({ keys = [] }) => keys));
  return bound.map((action, index) => {
    const old = action.keys ? undefined : actions[index].keys?.[0];
    const free = old && [`Alt+${old}`, `Alt+Shift+${old}`].find((keys) => !taken.has(keys));
    return free ? { ...action, keys: [free] } : action;
  });
}

export const withKeymap = (actions: readonly Action[], { preset, changes }: Keymap): Action[] =>
  rebound(withPreset(actions, preset === "blender" ? BLENDER : {}), changes);

/** Gives an action one key in place of its own, or none. */
export function setShortcut(id: string, keys: string | undefined): void {
  useKeymap.setState(({ changes }) => {
    const others = Object.entries(changes).map(([other, own]) => [other, own.filter((each) => each !== keys)]);
    return { changes: { ...Object.fromEntries(others), [id]: keys ? [keys] : [] } };
  });
}
