import type { ReactNode } from "react";
import { count } from "../../shared/format/count.ts";
import { useScene } from "../state/scene.ts";
import { useView } from "../state/view.ts";
import { toolById } from "../tools/registry.ts";
import { ProblemSummary } from "./ProblemSummary.tsx";
import css from "./panels.module.css";

export function StatusBar(): ReactNode {
  const scene = useScene();
  const { hint } = toolById(useView((view) => view.tool));
  return (
    <footer className={css.statusBar}>
      <p>{scene && hint}</p>
      <span>Right-drag orbits · middle-drag pans · wheel zooms</span>
      {scene && (
        <output aria-label="Totals">
          {count(scene.stringing.cables.length, "cable")} · {count(scene.layout.fixings.length, "fixing")}
        </output>
      )}
      <ProblemSummary />
    </footer>
  );
}
