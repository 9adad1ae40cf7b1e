import type { ReactNode } from "react";
import { MENUS } from "../../../shared/ipc/window.ts";
import { showKeys } from "../../editor/actions/keys.ts";
import { allActions, labelOf } from "../../editor/actions/table.ts";
import { Button } from "../../ui/Button.tsx";
import { Modal } from "../../ui/Modal.tsx";
import css from "./help.module.css";
import { closeHelp, useHelp } from "./help.ts";

type Shortcut = [label: string, keys: string];

const MOUSE: Shortcut[] = [
  ["Orbit", "Right-drag or Alt+drag"],
  ["Pan", "Middle-drag or Shift+right-drag"],
  ["Zoom", "Wheel"],
  ["Add to the selection", "Shift+click"],
];

/** These are the system's own, and so are not actions. */
const CLIPBOARD: Shortcut[] = [
  ["Cut", showKeys("Mod+X")],
  ["Copy", showKeys("Mod+C")],
  ["Paste", showKeys("Mod+V")],
];

function groups(): [string, Shortcut[]][] {
  const inMenu = (menu: string | undefined): Shortcut[] =>
    allActions().flatMap((action): Shortcut[] =>
      action.keys && action.menu?.[0] === menu ? [[labelOf(action), showKeys(action.keys[0])]] : [],
    );
  return [
    ["Mouse", MOUSE],
    ...MENUS.map((menu): [string, Shortcut[]] => [menu, [...inMenu(menu), ...(menu === "Edit" ? CLIPBOARD : [])]]),
    ["Other", inMenu(undefined)],
  ];
}

export default function ShortcutsDialog(): ReactNode {
  if (!useHelp((help) => help.shown === "shortcuts")) return null;
  return (
    <Modal title="Shortcuts" width={1040} onClose={closeHelp} buttons={<Button label="Close" onClick={closeHelp} />}>
      <div className={css.sheet}>
        {groups().map(([title, shortcuts]) => (
          <section key={title} aria-label={title}>
            <h3>{title}</h3>
            {shortcuts.map(([label, keys]) => (
              <p key={label + keys}>
                <span>{label}</span>
                <kbd>{keys}</kbd>
              </p>
            ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
