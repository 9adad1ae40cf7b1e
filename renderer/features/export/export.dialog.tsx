import { FolderOpen, Upload } from "lucide-react";
import type { ReactNode } from "react";
import type { ExportProgress } from "../../../shared/export/report.ts";
import type { AddonStatus, ExportChoices, ExportSetup } from "../../../shared/ipc/export.ts";
import { count } from "../../../shared/util/count.ts";
import { useProject } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import fields from "../../ui/fields.module.css";
import { Modal } from "../../ui/Modal.tsx";
import css from "./export.module.css";
import * as exporting from "./exporting.ts";
import { GodotSteps } from "./GodotSteps.tsx";

const ADDON_LABELS: Record<AddonStatus, string> = {
  missing: "Install the Godot addon",
  outdated: "Update the Godot addon",
  current: "Keep the Godot addon up to date",
};

function Progress({ progress: { done, total, cell } }: { progress: ExportProgress }): ReactNode {
  return (
    <div className={css.progress}>
      <span>{total === 0 ? "Reading the project" : `${done} of ${count(total, "cell")} done; working on ${cell}`}</span>
      <progress aria-label="Export progress" value={done} max={Math.max(total, 1)} />
    </div>
  );
}

function Form({
  setup: { folder, choices, game },
  progress,
}: {
  setup: ExportSetup;
  progress?: ExportProgress;
}): ReactNode {
  const { cells } = useProject();
  const isImplied = (key: keyof ExportChoices): boolean => key === "additions" && choices.buildings;
  const canBeLive = game?.version !== 3 && !choices.plain;
  const isLive = canBeLive && choices.live;
  const choice = (key: keyof ExportChoices, label: string, about: string): ReactNode => (
    <label className={css.choice}>
      <input
        type="checkbox"
        className={fields.check}
        aria-label={label}
        checked={choices[key] || isImplied(key)}
        disabled={isImplied(key)}
        onChange={({ target }) => exporting.changeChoices({ [key]: target.checked })}
      />
      {label}
      <small>{about}</small>
    </label>
  );
  const buttons = progress ? (
    <>
      <Progress progress={progress} />
      <Button label="Cancel" onClick={exporting.cancelExport} />
    </>
  ) : (
    <>
      <Button label="Close" onClick={exporting.closeExportDialog} />
      <Button
        label={`Export ${count(cells.length, "cell")}`}
        icon={Upload}
        look="primary"
        disabled={folder === undefined || cells.length === 0}
        onClick={exporting.exportNow}
      />
    </>
  );
  return (
    <Modal
      title="Export to a game"
      description={
        isLive
          ? "Each cell becomes a small .live.json, for Godot 4 or three.js."
          : "Each cell becomes a .glb and a .cell.json, for Godot, three.js or any engine that reads glTF."
      }
      width={540}
      buttons={buttons}
      onClose={exporting.closeExportDialog}
    >
      <fieldset className={css.form} disabled={progress !== undefined}>
        <div className={css.folder}>
          <output aria-label="Export folder" data-empty={folder === undefined}>
            {folder ?? "No folder yet"}
          </output>
          {game && <mark>Godot {game.version}</mark>}
          <Button label="Choose folder…" icon={FolderOpen} onClick={exporting.chooseFolder} />
        </div>
        {game &&
          choice(
            "addon",
            ADDON_LABELS[game.addon],
            `In addons/spanwright of ${game.folder}${game.version === 4 ? ", with its plugin enabled" : ""}`,
          )}
        {game && <GodotSteps game={game} choices={choices} isLive={isLive} />}
        {choice("plain", "Plain materials", "For Unity, Unreal and Blender. Cables glow, but do not sway or spark.")}
        {canBeLive && choice("live", "Live cables", "The game draws them, and can cut one. Far smaller than meshes.")}
        <h3>Beside the cables and wires</h3>
        {choice("additions", "What Spanwright added", "Poles and all that you placed here, but nothing imported.")}
        {choice("buildings", "Buildings", "All of them, imported ones too, for a game that has none of its own.")}
        {cells.some(({ ground }) => ground) && choice("terrain", "Terrain", "The ground's heights, as one plain mesh.")}
        {choice("collision", "Collision boxes", "One mesh that is not drawn. Godot makes a static body of it.")}
        {!isLive && choice("points", "Cable points", "Every curve, in the JSON, for your own tools. Much larger.")}
        {folder !== undefined && (
          <>
            <h3>Keep the game in step</h3>
            {choice("onSave", "Export on save", "Each save exports again, in the background.")}
          </>
        )}
      </fieldset>
    </Modal>
  );
}

export default function ExportDialog(): ReactNode {
  const { setup, progress } = exporting.useExporting();
  if (setup) return <Form setup={setup} progress={progress} />;
  return (
    progress && (
      <aside className={css.background} aria-label="Exporting">
        <Progress progress={progress} />
        <Button label="Cancel" onClick={exporting.cancelExport} />
      </aside>
    )
  );
}
