import type { ReactNode } from "react";
import { count } from "../../shared/util/count.ts";
import { useKeymap } from "../editor/actions/keymap.ts";
import { useBuiltCell, useHasCables } from "../editor/state/builtCell.ts";
import { useView } from "../editor/state/view.ts";
import { toolById } from "../editor/tools/tools.ts";
import { ProblemSummary } from "../features/problems/index.ts";
import css from "../ui/panels.module.css";
import { useRoaming } from "../viewport/roaming.ts";

export function StatusBar(): ReactNode {
  const built = useBuiltCell();
  const hasCables = useHasCables();
  const { hint } = toolById(useView((view) => view.tool));
  const isBlender = useKeymap(({ preset }) => preset === "blender");
  const inCell = useView(({ subject }) => subject?.kind === "cell");
  // Walking and flying take the mouse, and show their own keys.
  const isEditing = useRoaming(({ gait }) => !gait) && built !== undefined;
  return (
    <footer className={css.statusBar}>
      <p title={hint}>{isEditing && hint}</p>
      {isEditing && (
        <span>
          {isBlender ? "Middle-drag orbits · with Shift it pans" : "Right-drag orbits · middle-drag pans"} · wheel zooms
        </span>
      )}
      {built && (
        <output aria-label="Totals">
          {inCell && hasCables && `${count(built.stringing.count, "cable")} · `}
          {count(built.layout.fixingCount, "fixing")}
        </output>
      )}
      <ProblemSummary />
    </footer>
  );
}
