import { Dialog } from "radix-ui";
import { type ReactNode, useEffect } from "react";
import { matchesKeys } from "../../editor/actions/keys.ts";
import { allActions, runAction } from "../../editor/actions/table.ts";
import { useBuiltCell } from "../../editor/state/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { restViewport } from "../../viewport/camera.ts";
import { Comparison } from "./Comparison.tsx";
import css from "./compare.module.css";
import { closeComparison, useComparison } from "./comparison.ts";

/** Shortcuts stop at a dialog. These still make sense in this one. */
const STILL_WORK = /^(clock\.|view\.night$|.*\.(undo|redo)$)/;

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === " " && event.target instanceof Element && event.target.closest("button, input")) return;
  const action = allActions().find(
    ({ id, keys }) => STILL_WORK.test(id) && keys?.some((each) => matchesKeys(each, event)),
  );
  if (!action) return;
  event.preventDefault();
  runAction(action.id);
}

/** It listens on the window, because the focus leaves the dialog when the focused button is disabled. */
function keepShortcuts(): () => void {
  window.addEventListener("keydown", onKeyDown, true);
  return () => window.removeEventListener("keydown", onKeyDown, true);
}

function focusWhole(event: Event): void {
  event.preventDefault();
  (event.target as HTMLElement).focus();
}

function OpenComparison(): ReactNode {
  const built = useBuiltCell();
  useEffect(restViewport, []);
  useEffect(keepShortcuts, []);
  useEffect(() => useView.subscribe((view, before) => view.subject !== before.subject && closeComparison()), []);
  return (
    <Dialog.Root open onOpenChange={closeComparison}>
      <Dialog.Portal>
        <Dialog.Content
          className={css.window}
          onOpenAutoFocus={focusWhole}
          onInteractOutside={(event) => event.preventDefault()}
        >
          {built && <Comparison built={built} />}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default function CompareDialog(): ReactNode {
  return useComparison((comparison) => comparison.open) && <OpenComparison />;
}
