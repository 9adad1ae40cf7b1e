import type { ReactNode } from "react";
import { STATES } from "../../shared/format/cell.ts";
import { ActionButton } from "../editor/actions/ActionButton.tsx";
import { isUnsaved, useDocument } from "../editor/state/document.ts";
import { Logo } from "../ui/Logo.tsx";
import css from "../ui/panels.module.css";

export function TopBar(): ReactNode {
  const name = useDocument(({ history }) => history.present.name);
  const folder = useDocument((document) => document.folder);
  const unsaved = useDocument(isUnsaved);
  return (
    <header className={css.topBar}>
      <div>
        <Logo size={22} />
        <h1 title={folder}>{name}</h1>
        <output aria-label="Save status" data-unsaved={unsaved}>
          {unsaved ? "Unsaved" : "Saved"}
        </output>
      </div>
      <fieldset aria-label="State">
        {STATES.map((state) => (
          <ActionButton key={state} id={`state.${state}`} look="tab" />
        ))}
      </fieldset>
      <div>
        <ActionButton id="palette.open" />
        <ActionButton id="help.shortcuts" />
        <ActionButton id="edit.undo" />
        <ActionButton id="edit.redo" />
        <ActionButton id="edit.history" />
        <ActionButton id="file.save" look="plain" />
        <ActionButton id="file.export" look="primary" label="Export" />
      </div>
    </header>
  );
}
