import { closeAsked, closeWindow, type MenuItem, menuChosen, setMenu, setStatus } from "../../shared/ipc/window.ts";
import { toAccelerator } from "../editor/actions/keys.ts";
import { allActions, isEnabled, labelOf, runAction } from "../editor/actions/table.ts";
import { onActionInputsChanged } from "../editor/state/actionInputs.ts";
import { call, listen } from "../editor/state/bridge.ts";
import { currentProject, isUnsaved, useDocument } from "../editor/state/document.ts";
import { closeProject } from "../features/project/index.ts";
import { isEchoOfKeys } from "./macKeys.ts";

const MENU_DELAY_MS = 120;

function menuItems(): MenuItem[] {
  return allActions().flatMap((action): MenuItem[] => {
    if (!action.menu) return [];
    const [menu, group] = action.menu;
    const accelerator = action.keys && toAccelerator(action.keys[0]);
    return [
      {
        id: action.id,
        label: labelOf(action),
        menu,
        group,
        accelerator,
        enabled: isEnabled(action),
        checked: action.checked?.(),
      },
    ];
  });
}

/** Wraps `send` so that it is skipped when the value is the same as last time. */
function whenChanged<Value>(send: (value: Value) => unknown): (value: Value) => void {
  let last: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text !== last) send(value);
    last = text;
  };
}

/** Keeps the native menu, the title and the close button in step with the editor. */
export function connectWindow(): void {
  const sendMenu = whenChanged((items: MenuItem[]) => call(setMenu, items));
  const sendStatus = whenChanged((status: { title: string; unsaved: boolean }) => call(setStatus, status));
  let timer: number | undefined;
  const update = (): void => {
    const unsaved = isUnsaved();
    const name = useDocument.getState().folder === undefined ? "" : `${unsaved ? "• " : ""}${currentProject().name} – `;
    sendStatus({ title: `${name}Spanwright`, unsaved });
    clearTimeout(timer);
    timer = window.setTimeout(() => sendMenu(menuItems()), MENU_DELAY_MS);
  };
  onActionInputsChanged(update);
  update();

  listen(menuChosen, (id) => isEchoOfKeys(id) || runAction(id));
  listen(closeAsked, async () => (await closeProject()) && call(closeWindow));
}
