import type { ReactNode } from "react";
import { count } from "../../shared/format/count.ts";
import { useRoaming } from "../state/roaming.ts";
import { useHasCables, useScene } from "../state/scene.ts";
import { useView } from "../state/view.ts";
import { toolById } from "../tools/registry.ts";
import { ProblemSummary } from "./ProblemSummary.tsx";
import css from "./panels.module.css";

export function StatusBar(): ReactNode {
  const scene = useScene();
  const hasCables = useHasCables();
  const { hint } = toolById(useView((view) => view.tool));
  const inCell = useView(({ subject }) => subject?.kind === "cell");
  // Walking and flying take the mouse, and show their own keys.
  const isEditing = useRoaming(({ gait }) => !gait) && scene !== undefined;
  return (
    <footer className={css.statusBar}>
      <p title={hint}>{isEditing && hint}</p>
      {isEditing && <span>Right-drag orbits · middle-drag pans · wheel zooms</span>}
      {scene && (
        <output aria-label="Totals">
          {inCell && hasCables && `${count(scene.stringing.count, "cable")} · `}
          {count(scene.layout.fixingCount, "fixing")}
        </output>
      )}
      <ProblemSummary />
    </footer>
  );
}
