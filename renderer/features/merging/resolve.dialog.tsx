import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { count } from "../../../shared/util/count.ts";
import { useDocument } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { restViewport } from "../../viewport/camera.ts";
import { ClashList } from "./ClashList.tsx";
import css from "./merging.module.css";
import { closeResolution, finishResolution, keep, type Resolution, showClash, useResolution } from "./resolution.ts";
import { Sides } from "./Sides.tsx";

function focusWhole(event: Event): void {
  event.preventDefault();
  (event.target as HTMLElement).focus();
}

function progressOf({ choices }: Resolution): string {
  if (choices.length === 0) return "Nothing clashes: both sides’ work is kept.";
  return `${choices.filter(Boolean).length} of ${count(choices.length, "clash", "clashes")} settled. All else is merged.`;
}

function Resolving({ resolution }: { resolution: Resolution }): ReactNode {
  const { file, choices, current } = resolution;
  const isOnDisk = useDocument(({ saved }) =>
    saved.brokenFiles.some(({ path, text }) => path === file.path && text === file.text),
  );
  useEffect(restViewport, []);
  useEffect(() => {
    if (isOnDisk) return;
    closeResolution();
    notify("done", `${file.path} has changed on disk`);
  }, [isOnDisk, file]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") keep(event.key === "ArrowLeft" ? "ours" : "theirs");
    else if (event.key === "ArrowUp" || event.key === "ArrowDown")
      showClash(current + (event.key === "ArrowUp" ? -1 : 1));
    else return;
    event.preventDefault();
  });
  // On the window, because the focus leaves the dialog when the focused button is disabled.
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, []);

  return (
    <Dialog.Root open onOpenChange={closeResolution}>
      <Dialog.Portal>
        <Dialog.Content
          className={css.window}
          onOpenAutoFocus={focusWhole}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <header className={css.bar}>
            <Dialog.Title>Resolve {file.path}</Dialog.Title>
            <Dialog.Description>{progressOf(resolution)}</Dialog.Description>
            <Button label="Cancel" onClick={closeResolution} />
            <Button
              look="primary"
              label="Write the merged file"
              disabled={choices.includes(undefined)}
              onClick={() => finishResolution(resolution)}
            />
          </header>
          <div className={css.body}>
            {choices.length > 0 && <ClashList resolution={resolution} />}
            <Sides resolution={resolution} />
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default function ResolveDialog(): ReactNode {
  const { resolution } = useResolution();
  return resolution && <Resolving key={resolution.file.text} resolution={resolution} />;
}
