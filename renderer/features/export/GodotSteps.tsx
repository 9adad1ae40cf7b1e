import type { ReactNode } from "react";
import type { ExportChoices, ExportSetup } from "../../../shared/ipc/export.ts";
import { useView } from "../../editor/state/view.ts";
import { Note, Warning } from "../../ui/Section.tsx";

interface Props {
  game: NonNullable<ExportSetup["game"]>;
  choices: ExportChoices;
  isLive: boolean;
}

/** What is left to do in Godot. */
export function GodotSteps({ game, choices, isLive }: Props): ReactNode {
  const cellId = useView(({ subject }) => (subject?.kind === "cell" ? subject.id : "CELL"));
  if (choices.plain) return null;
  if (game.addon === "missing" && !choices.addon)
    return <Warning>This game has no Spanwright addon yet. It needs one to draw the cables as they are here.</Warning>;
  if (game.version === 3) return null;
  return (
    <Note>
      {isLive
        ? `Then add a SpanwrightCell to your level’s scene, at the origin, with ${cellId}.live.json as its Live File.`
        : `Then drag ${cellId}.glb into your level’s scene, and leave it at the origin.`}
    </Note>
  );
}
