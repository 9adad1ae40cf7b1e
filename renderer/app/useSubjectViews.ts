import { useEffect, useRef } from "react";
import type { Pose } from "../../shared/layout/streetViews.ts";
import { currentBuiltCell } from "../editor/state/builtCell.ts";
import { useDocument } from "../editor/state/document.ts";
import { useView } from "../editor/state/view.ts";
import { stepBackFromSpecimen } from "../features/recipes/index.ts";
import { cameraPose, introduceScene, lookFrom } from "../viewport/camera.ts";
import { stopRoaming } from "../viewport/roaming.ts";

/** Frames each subject as it opens, but comes back to a cell where it was left. */
export function useSubjectViews(hasCamera: boolean): void {
  const subject = useView((view) => view.subject);
  const poses = useRef(new Map<string, Pose | undefined>()).current;

  useEffect(() => {
    const built = currentBuiltCell();
    if (!hasCamera || !subject || !built) return;
    const key = `${useDocument.getState().folder}/${subject.id}`;
    const left = subject.kind === "cell" ? poses.get(key) : undefined;
    if (left) lookFrom(left.eye, left.target);
    else introduceScene(built);
    if (subject.kind === "recipe") return stepBackFromSpecimen(false);
    return () => {
      stopRoaming();
      poses.set(key, cameraPose());
    };
  }, [hasCamera, subject, poses]);
}
