import { Menu, type MenuItemConstructorOptions } from "electron";
import { MENUS, type MenuItem, type MenuName } from "../../shared/ipc/window.ts";

const isMac = process.platform === "darwin";

/** What the system does for us. The clipboard roles raise the DOM's own clipboard events. */
const ROLES: Partial<Record<MenuName, MenuItemConstructorOptions[]>> = {
  File: isMac ? [] : [{ role: "quit" }],
  Edit: [{ role: "cut" }, { role: "copy" }, { role: "paste" }],
  View: [{ role: "togglefullscreen" }],
};

function toNative(item: MenuItem, choose: (id: string) => void): MenuItemConstructorOptions {
  // The renderer handles the keys, since only it knows whether the user is typing. macOS cannot show a
  // shortcut without taking it, so there the plain keys go unshown.
  const accelerator = isMac && !item.accelerator?.includes("CmdOrCtrl") ? undefined : item.accelerator;
  return {
    id: item.id,
    label: item.label.replaceAll("&", "&&"),
    type: item.checked === undefined ? "normal" : "checkbox",
    checked: item.checked,
    enabled: item.enabled,
    accelerator,
    registerAccelerator: false,
    // `triggeredByAccelerator` is no help here: it is also set when an item is chosen with the arrows and Enter.
    click: () => choose(item.id),
  };
}

export function showMenu(items: readonly MenuItem[], choose: (id: string) => void): void {
  const menus = MENUS.map((label): MenuItemConstructorOptions => {
    const own = items.filter(({ menu }) => menu === label);
    const groups = [...new Set(own.map(({ group }) => group))].map((group) =>
      own.filter((item) => item.group === group),
    );
    const sections = [...groups.map((group) => group.map((item) => toNative(item, choose))), ROLES[label] ?? []];
    const submenu = sections
      .filter((section) => section.length > 0)
      .flatMap((section) => [{ type: "separator" as const }, ...section]);
    return { label, submenu: submenu.slice(1) };
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate([...(isMac ? [{ role: "appMenu" as const }] : []), ...menus]));
}
