import { type ReactNode, useEffect, useRef, useState } from "react";
import { findById } from "../../shared/format/ids.ts";
import { useProject } from "../state/document.ts";
import { useScene } from "../state/scene.ts";
import { showSubject, useView } from "../state/view.ts";
import { Contents } from "./outliner/Contents.tsx";
import css from "./outliner/outliner.module.css";
import { SearchBox } from "./outliner/SearchBox.tsx";
import { SubjectList } from "./outliner/SubjectList.tsx";
import { SEARCH_ID } from "./outliner/search.ts";

export function Outliner(): ReactNode {
  const { cells, recipes } = useProject();
  const scene = useScene();
  const subject = useView((view) => view.subject);
  const [typed, setTyped] = useState("");
  const query = typed.trim();

  // When what is open is deleted or undone, the cell that was open last takes its place.
  const lastCell = useRef<string>(undefined);
  useEffect(() => {
    if (scene && subject?.kind === "cell") lastCell.current = subject.id;
    const cell = findById(cells, lastCell.current) ?? cells.at(0);
    if (!scene) showSubject(cell && { kind: "cell", id: cell.id });
  }, [scene, subject, cells]);

  const panel = useRef<HTMLElement>(null);
  const lastList = () => [...(panel.current?.querySelectorAll<HTMLElement>("[role=tree]") ?? [])].at(-1);
  return (
    <nav ref={panel} className={css.panel} aria-label="Project">
      <SearchBox id={SEARCH_ID} label="Search the project" value={typed} onChange={setTyped} results={lastList} />
      <SubjectList kind="cell" entries={cells} query={query} />
      <SubjectList kind="recipe" entries={recipes} query={query} />
      {scene && <Contents key={subject?.id} scene={scene} query={query} />}
    </nav>
  );
}
