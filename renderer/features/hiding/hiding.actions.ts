import { Eye, EyeOff, LockKeyhole, LockOpen, ScanEye } from "lucide-react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { membersOf } from "../../../shared/things/groups.ts";
import { thingsOf } from "../../../shared/things/things.ts";
import type { Action } from "../../editor/actions/action.ts";
import { selectedNow, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { itemsIn, selectedGroup } from "../../editor/state/group.ts";
import { rowKey } from "../../editor/state/view.ts";
import { isLocked, setHidden, setLocked, useVisibility } from "../../editor/state/visibility.ts";

const hasThings = (): boolean => selectedNow().length > 0;
const isIsolating = (): boolean => useVisibility.getState().outside !== undefined;
const areLocked = (): boolean => hasThings() && selectedNow().every((item) => isLocked(item));

function toggleIsolation({ cell }: BuiltCell): void {
  const kept = new Set(itemsIn(membersOf(thingsOf(cell, selectedGroup()))).map(rowKey));
  const others = itemsIn(membersOf(cell))
    .map(rowKey)
    .filter((key) => !kept.has(key));
  useVisibility.setState({ outside: isIsolating() ? undefined : new Set(others) });
}

export const actions: Action[] = [
  {
    id: "hide.selection",
    label: "Hide",
    icon: EyeOff,
    menu: ["Edit", 9],
    keys: ["Shift+H"],
    enabled: hasThings,
    run: () => setHidden(selectedNow(), true),
  },
  {
    id: "hide.isolate",
    label: () => (isIsolating() ? "Stop isolating" : "Isolate"),
    icon: ScanEye,
    menu: ["Edit", 9],
    keys: ["/"],
    enabled: () => isIsolating() || hasThings(),
    run: withBuiltCell(toggleIsolation),
  },
  {
    id: "hide.none",
    label: "Show everything",
    icon: Eye,
    menu: ["Edit", 9],
    keys: ["Alt+H"],
    enabled: () => isIsolating() || useVisibility.getState().hidden.size > 0,
    run: () => useVisibility.setState({ hidden: new Set(), outside: undefined }),
  },
  {
    id: "lock.selection",
    label: () => (areLocked() ? "Unlock" : "Lock"),
    icon: LockKeyhole,
    menu: ["Edit", 9],
    keys: ["Shift+L"],
    enabled: hasThings,
    run: () => setLocked(selectedNow(), !areLocked()),
  },
  {
    id: "lock.none",
    label: "Unlock everything",
    icon: LockOpen,
    menu: ["Edit", 9],
    keys: ["Alt+L"],
    enabled: () => useVisibility.getState().locked.size > 0,
    run: () => useVisibility.setState({ locked: new Set() }),
  },
];
