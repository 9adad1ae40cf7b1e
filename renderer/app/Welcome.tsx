import { Clock, Sparkles } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import {
  listStartingPoints,
  openRecentProject,
  openSample,
  type RecentProject,
  type Sample,
} from "../../shared/ipc/project.ts";
import { ActionButton } from "../editor/actions/ActionButton.tsx";
import { PresetChoice } from "../editor/actions/PresetChoice.tsx";
import { call } from "../editor/state/bridge.ts";
import { reportingFailure } from "../editor/state/notices.ts";
import { openProject } from "../features/project/index.ts";
import { Logo } from "../ui/Logo.tsx";
import css from "./Welcome.module.css";

export function Welcome(): ReactNode {
  const [lists, setLists] = useState<{ recent: RecentProject[]; samples: Sample[] }>();
  useEffect(() => {
    void reportingFailure("The samples could not be listed", () => call(listStartingPoints)).then(setLists);
  }, []);

  return (
    <main className={css.welcome}>
      <header>
        <Logo size={64} />
        <h1>Spanwright</h1>
        <p>Drop your level’s glTF file here, and it hangs the cables.</p>
        <div className={css.buttons}>
          <ActionButton id="file.importScene" look="primary" label="New project from a level…" />
          <ActionButton id="file.new" look="plain" />
          <ActionButton id="file.open" look="plain" />
        </div>
      </header>
      <div className={css.lists}>
        <section aria-label="Recent projects">
          <h2>Recent</h2>
          {lists?.recent.length === 0 && <p>Projects that you open will be listed here.</p>}
          {lists?.recent.map(({ folder, name }) => (
            <button key={folder} type="button" onClick={() => openProject(() => call(openRecentProject, folder))}>
              <Clock size={16} />
              <span>
                {name}
                <small title={folder}>{folder}</small>
              </span>
            </button>
          ))}
        </section>
        <section aria-label="Samples">
          <h2>Samples</h2>
          {lists?.samples.map(({ id, name }) => (
            <button key={id} type="button" onClick={() => openProject(() => call(openSample, id))}>
              <Sparkles size={16} />
              <span>{name}</span>
            </button>
          ))}
        </section>
      </div>
      <footer>
        Keys and mouse
        <PresetChoice />
      </footer>
    </main>
  );
}
