import { matchesKeys } from "../editor/actions/keys.ts";
import { allActions, isEnabled, runAction } from "../editor/actions/table.ts";
import { connectMacKeys } from "./macKeys.ts";

/** These work even from inside a field. Every other key there is the field's own. */
const WHILE_TYPING = /^(file\.|palette\.)/;
/** Controls move their value or their focus with these. */
const CONTROL_KEYS = /^(Arrow|Home$|End$|Page|Enter$|Tab$| $)/;

export const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=color], [type=range])";
export const POPUPS = "[role=dialog], [role=alertdialog], [role=menu], [role=listbox]";

const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function onKeyDown(event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || isWithin(target, POPUPS)) return;
  if (CONTROL_KEYS.test(event.key) && isWithin(target, "button, select, input, [role=slider], [role=separator]"))
    return;
  const typing = isWithin(target, TEXT_FIELDS);
  const matching = allActions().filter(({ keys }) => keys?.some((each) => matchesKeys(each, event)));
  const action = matching.find((each) => (!typing || WHILE_TYPING.test(each.id)) && isEnabled(each));
  if (!action) return;
  event.preventDefault();
  runAction(action.id);
}

export function connectKeyboard(): void {
  connectMacKeys(TEXT_FIELDS);
  window.addEventListener("keydown", onKeyDown);
}
