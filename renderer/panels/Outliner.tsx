import { type ReactNode, useRef, useState } from "react";
import { useProject } from "../state/document.ts";
import { useScene } from "../state/scene.ts";
import { useSettled } from "../state/settled.ts";
import { rowKey } from "../state/subjects.ts";
import { useView } from "../state/view.ts";
import { Contents } from "./outliner/Contents.tsx";
import css from "./outliner/outliner.module.css";
import { SearchBox } from "./outliner/SearchBox.tsx";
import { SubjectList } from "./outliner/SubjectList.tsx";
import { SEARCH_ID } from "./outliner/search.ts";

function SettledContents({ query }: { query: string }): ReactNode {
  const scene = useSettled(useScene());
  return scene && <Contents scene={scene} query={query} />;
}

export function Outliner(): ReactNode {
  const { cells, recipes } = useSettled(useProject());
  const subject = useView((view) => view.subject);
  const [typed, setTyped] = useState("");
  const query = typed.trim();

  const panel = useRef<HTMLElement>(null);
  const lastList = () => [...(panel.current?.querySelectorAll<HTMLElement>("[role=tree]") ?? [])].at(-1);
  return (
    <nav ref={panel} className={css.panel} aria-label="Project">
      <SearchBox id={SEARCH_ID} label="Search the project" value={typed} onChange={setTyped} results={lastList} />
      <SubjectList kind="cell" entries={cells} query={query} />
      <SubjectList kind="recipe" entries={recipes} query={query} />
      <SettledContents key={subject && rowKey(subject)} query={query} />
    </nav>
  );
}
