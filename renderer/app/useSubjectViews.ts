import { addAfterEffect } from "@react-three/fiber";
import { useEffect } from "react";
import { z } from "zod";
import { currentBuiltCell } from "../editor/state/builtCell.ts";
import { useDocument } from "../editor/state/document.ts";
import { readStored, writeStored } from "../editor/state/stored.ts";
import type { Subject } from "../editor/state/view.ts";
import { useView } from "../editor/state/view.ts";
import { ALL_SHOWN, useVisibility } from "../editor/state/visibility.ts";
import { stepBackFromSpecimen } from "../features/recipes/index.ts";
import { cameraPose, introduceScene, lookFrom, setOrthographic } from "../viewport/camera.ts";
import { useProjection } from "../viewport/projection.ts";
import { stopRoaming, useRoaming } from "../viewport/roaming.ts";

const point = z.tuple([z.number(), z.number(), z.number()]);
const viewSchema = z.object({
  eye: point,
  target: point,
  projection: z.object({ orthographic: z.boolean(), automatic: z.boolean() }),
  selection: z.array(z.object({ kind: z.string(), id: z.string() })),
  hidden: z.array(z.string()),
  locked: z.array(z.string()),
});

const SAVE_DELAY_MS = 300;
/** A larger selection is quicker made again than stored. */
const MOST_REMEMBERED = 2_000;

function restore({ eye, target, projection, selection, hidden, locked }: z.infer<typeof viewSchema>): void {
  lookFrom(eye, target);
  setOrthographic(projection.orthographic, projection.automatic);
  useVisibility.setState({ hidden: new Set(hidden), locked: new Set(locked) });
  // Something that was selected on the way here, such as a problem's culprit, comes first.
  if (useView.getState().selection.length === 0) useView.setState({ selection });
}

/** Keeps a cell's view stored while the cell is open. Gives what stops that. */
function remember(key: string, subject: Subject): () => void {
  let { selection } = useView.getState();
  let visibility = useVisibility.getState();
  let timer: number | undefined;
  function save(): void {
    clearTimeout(timer);
    const pose = useRoaming.getState().gait ? undefined : cameraPose();
    const [hidden, locked] = [[...visibility.hidden], [...visibility.locked]];
    if (pose)
      writeStored(key, {
        ...pose,
        projection: useProjection.getState(),
        selection: selection.slice(0, MOST_REMEMBERED),
        hidden,
        locked,
      });
  }
  function note(): void {
    // By the time that this stops, the stores are those of the next subject.
    if (useView.getState().subject !== subject) return;
    [selection, visibility] = [useView.getState().selection, useVisibility.getState()];
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_DELAY_MS);
  }
  const stops = [useView.subscribe(note), useVisibility.subscribe(note), addAfterEffect(note)];
  window.addEventListener("pagehide", save);
  return () => {
    for (const stop of stops) stop();
    window.removeEventListener("pagehide", save);
    stopRoaming();
    save();
  };
}

/** Frames each subject as it first opens. A cell comes back as it was left: its camera, selection, and what was hidden or locked. */
export function useSubjectViews(hasCamera: boolean): void {
  const subject = useView((view) => view.subject);
  useEffect(() => {
    const built = currentBuiltCell();
    if (!hasCamera || !subject || !built) return;
    const key = `view/${useDocument.getState().folder}/${subject.id}`;
    const left = subject.kind === "cell" ? readStored(key, viewSchema) : undefined;
    useVisibility.setState(ALL_SHOWN);
    if (left) restore(left);
    else introduceScene(built);
    return subject.kind === "recipe" ? stepBackFromSpecimen(false) : remember(key, subject);
  }, [hasCamera, subject]);
}
