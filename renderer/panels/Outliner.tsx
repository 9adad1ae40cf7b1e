import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { findById } from "../../shared/format/ids.ts";
import { useProject } from "../state/document.ts";
import { useScene } from "../state/scene.ts";
import { showSubject, useView } from "../state/view.ts";
import fields from "../ui/fields.module.css";
import { Contents } from "./outliner/Contents.tsx";
import css from "./outliner/outliner.module.css";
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

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === "Escape") {
      setTyped("");
      event.currentTarget.blur();
    }
    if (event.key === "ArrowDown" || event.key === "Enter") {
      event.preventDefault();
      const lists = event.currentTarget.closest("nav")?.querySelectorAll<HTMLElement>("[role=tree]") ?? [];
      [...lists].at(-1)?.focus();
    }
  }

  return (
    <nav className={css.panel} aria-label="Project">
      <div className={css.search}>
        <Search size={14} />
        <input
          id={SEARCH_ID}
          type="search"
          className={fields.input}
          aria-label="Search the project"
          placeholder="Search"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      <SubjectList kind="cell" entries={cells} query={query} />
      <SubjectList kind="recipe" entries={recipes} query={query} />
      {scene && <Contents key={subject?.id} scene={scene} query={query} />}
    </nav>
  );
}
