import type { ReactNode } from "react";
import type { BuiltCell } from "../../shared/pipeline/builtCell.ts";
import { isEmpty } from "../../shared/things/things.ts";
import { ActionButton } from "../editor/actions/ActionButton.tsx";
import { useBuiltCell } from "../editor/state/builtCell.ts";
import { SELECT_TOOL, useView } from "../editor/state/view.ts";
import { ButtonRow } from "../ui/Button.tsx";
import css from "../ui/overlay.module.css";

interface Advice {
  title: string;
  text: string;
  /** Action ids and their labels. The first is the one to try. */
  buttons: Record<string, string>;
}

function adviceFor(built: BuiltCell | undefined): Advice | undefined {
  if (!built) {
    const text = "A cell is one piece of your level, with its streets, buildings and cables.";
    return {
      title: "This project has no cells",
      text,
      buttons: { "subject.new.cell": "Make the first cell", "file.importScene": "Start with a level…" },
    };
  }
  if (!isEmpty(built.cell)) return undefined;
  return {
    title: "An empty cell",
    text: "Drop your level’s glTF file on this window, or build a street here. Cables hang themselves between the buildings.",
    buttons: {
      "file.importScene": "Start with a level…",
      "tool.street": "Start with a street",
      "tool.building": "Start with a building",
    },
  };
}

/** Tells a newcomer what to do while there is nothing to see. */
export function NextStep(): ReactNode {
  const advice = adviceFor(useBuiltCell());
  const isIdle = useView(({ tool }) => tool === SELECT_TOOL);
  if (!advice || !isIdle) return null;
  return (
    <div className={css.nextStep}>
      <h2>{advice.title}</h2>
      <p>{advice.text}</p>
      <ButtonRow>
        {Object.entries(advice.buttons).map(([id, label], index) => (
          <ActionButton key={id} id={id} label={label} look={index === 0 ? "primary" : "plain"} />
        ))}
      </ButtonRow>
    </div>
  );
}
