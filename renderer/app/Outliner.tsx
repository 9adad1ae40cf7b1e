import { type ReactNode, useRef, useState } from "react";
import { useBuiltCell } from "../editor/state/builtCell.ts";
import { useProject } from "../editor/state/document.ts";
import { SEARCH_ID } from "../editor/state/search.ts";
import { useSettled } from "../editor/state/settled.ts";
import { rowKey, useView } from "../editor/state/view.ts";
import css from "../ui/outliner.module.css";
import { SearchBox } from "../ui/SearchBox.tsx";
import { Contents } from "./outliner/Contents.tsx";
import { SubjectList } from "./outliner/SubjectList.tsx";

function SettledContents({ query }: { query: string }): ReactNode {
  const built = useSettled(useBuiltCell());
  return built && <Contents built={built} query={query} />;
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
