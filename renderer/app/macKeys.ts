import { isMac, matchesKeys } from "../editor/actions/keys.ts";
import { actionById } from "../editor/actions/table.ts";

/** On macOS a text field gets these only from menu items, and ours act on the project. */
const FIELD_COMMANDS = { "Mod+A": "selectAll", "Mod+Z": "undo", "Mod+Shift+Z": "redo" };

/** Sooner than anyone could open a menu and choose from it. */
const ECHO_MS = 700;

let lastPress: KeyboardEvent | undefined;

function onKeyDown(event: KeyboardEvent, textFields: string): void {
  lastPress = event;
  if (!(event.target instanceof Element && event.target.matches(textFields))) return;
  const command = Object.entries(FIELD_COMMANDS).find(([keys]) => matchesKeys(keys, event))?.[1];
  if (!command) return;
  event.preventDefault();
  // No other call reaches a field's own undo history.
  document.execCommand(command);
}

export function connectMacKeys(textFields: string): void {
  if (isMac) window.addEventListener("keydown", (event) => onKeyDown(event, textFields), { capture: true });
}

/** macOS hands the menu each shortcut that the page chose to ignore, as it does in a dialog. That is not a choice. */
export function isEchoOfKeys(actionId: string): boolean {
  const press = lastPress;
  if (!press || press.defaultPrevented || performance.now() - press.timeStamp > ECHO_MS) return false;
  return actionById(actionId).keys?.some((keys) => matchesKeys(keys, press)) ?? false;
}
