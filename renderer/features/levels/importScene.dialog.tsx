import { type ReactNode, useMemo, useState } from "react";
import { DENSITY_RANGE, type LevelSource, ROLES, type Role, SCALE_RANGE } from "../../../shared/format/levelSource.ts";
import { sizeOf } from "../../../shared/geometry/bounds.ts";
import type { LoadedScene } from "../../../shared/ipc/scenes.ts";
import { piecesAround, suggestedScale, withJoined, withOpened, withRole } from "../../../shared/levelImport/choices.ts";
import {
  type LevelChoices,
  type LevelObject,
  NO_CHOICES,
  objectsOf,
} from "../../../shared/levelImport/levelObjects.ts";
import { rememberedChoices } from "../../../shared/levelImport/remembered.ts";
import { rowsUnder, type TreeRow, treeOf } from "../../../shared/levelImport/treeRows.ts";
import { rolesFor } from "../../../shared/sceneImport/roles.ts";
import { sizeInScene } from "../../../shared/sceneImport/sourceScene.ts";
import { count } from "../../../shared/util/count.ts";
import { findById } from "../../../shared/util/ids.ts";
import { ImportButtons } from "../../editor/fields/ImportButtons.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { currentProject } from "../../editor/state/document.ts";
import type { ImportStep } from "../../editor/state/imports.ts";
import { Button } from "../../ui/Button.tsx";
import importCss from "../../ui/import.module.css";
import { Modal } from "../../ui/Modal.tsx";
import { Note, Warning } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { capitalised } from "../../ui/words.ts";
import css from "./levels.module.css";
import { ScalePreview } from "./ScalePreview.tsx";
import { RoleOf, SceneTree } from "./SceneTree.tsx";
import { cellNameFor, fileNameOf, importScene, type PendingScene, useSceneImport } from "./sceneImport.ts";
import { useSceneWatcher } from "./useSceneWatcher.ts";

function rowsOf(scene: LoadedScene, choices: LevelChoices, source: LevelSource | undefined): TreeRow[] {
  if ("level" in scene) return treeOf(scene.level.roots, objectsOf(scene.level, choices), choices.scale);
  const roles = rolesFor(scene.boxes, source);
  return scene.boxes.objects.map((each) => ({
    name: each.name,
    size: sizeInScene(each),
    role: choices.roles.get(each.name) ?? roles.get(each.name) ?? "ignored",
    children: [],
  }));
}

const objectsIn = (rows: TreeRow[]): LevelObject[] => [
  ...new Set(rowsUnder(rows).flatMap(({ object }) => object ?? [])),
];

const tallyOf = (rows: TreeRow[]): string =>
  ROLES.map((role) => [role, rows.filter((row) => row.role === role).length] as const)
    .filter(([, number]) => number > 0)
    .map(([role, number]) => count(number, role, role === "ground" || role === "ignored" ? role : undefined))
    .join(", ");

/** The one to judge the scale by: a building of middling height or, failing that, anything that stands. */
function typicalOf(objects: LevelObject[]): LevelObject[] {
  const having = (wanted: Role): LevelObject[] => objects.filter(({ role }) => role === wanted);
  const among = [having("building"), having("prop")].find(({ length }) => length > 0) ?? objects;
  return among.toSorted((p, q) => sizeOf(p.bounds)[1] - sizeOf(q.bounds)[1]).splice(among.length >> 1, 1);
}

function SceneForm({ pending }: { pending: PendingScene }): ReactNode {
  const { running, file, scene, cellId } = pending;
  const level = "level" in scene ? scene.level : undefined;
  const [name, setName] = useState(cellNameFor(file));
  const [source] = useState(() => findById(currentProject().cells, cellId)?.source);
  const [choices, setChoices] = useState(() => (level ? rememberedChoices(level, source) : NO_CHOICES));
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [isBusy, setBusy] = useState(false);
  const { scale, density } = choices;
  const tree = useMemo(() => rowsOf(scene, choices, source), [scene, choices, source]);
  const suggestion = useMemo(() => level && suggestedScale(level, scale), [level, scale]);
  const rows = rowsUnder(tree);
  const ticked = rows.filter((row) => selected.has(row.name));
  const [objects, tickedObjects] = [objectsIn(tree), objectsIn(ticked)];
  const { warnings } = "level" in scene ? scene.level : scene.boxes;

  function setRole(names: string[], role: Role): void {
    const roles = new Map([...choices.roles, ...names.map((each) => [each, role] as const)]);
    setChoices(level ? withRole(level, choices, names, role) : { ...choices, roles });
  }
  function join(): void {
    if (!level) return;
    // An object that was joined before is more nodes than the one that it is named after.
    const names = ticked.flatMap((row) => choices.joined.find(([first]) => first === row.name) ?? row.name);
    setChoices(withJoined(level, choices, names));
    setSelected(new Set(names.slice(0, 1)));
  }
  const close = (): void => running.end();
  function finish(onStep: (step: ImportStep) => void): void {
    running.onStep = onStep;
    setBusy(true);
    void importScene(pending, level ? { choices, rolesAreAll: true } : { choices: { roles: choices.roles } }, name);
  }

  return (
    <Modal
      title={`Import ${fileNameOf(file)}`}
      description={tallyOf(rows)}
      width={level ? 1100 : 780}
      buttons={<ImportButtons onCancel={close} onImport={finish} />}
      onClose={close}
    >
      <div className={css.columns}>
        {level && (
          <div className={`${importCss.answers} ${css.settings}`} inert={isBusy}>
            {cellId === undefined && (
              <TextField label="Cell name" value={name} onChange={(next) => setName(next || name)} />
            )}
            <ScalePreview
              ticket={running.ticket}
              objects={tickedObjects.length > 0 ? tickedObjects : typicalOf(objects)}
              scale={scale}
            />
            <NumberField
              label="Scale"
              value={scale}
              min={SCALE_RANGE[0]}
              max={SCALE_RANGE[1]}
              onChange={(next) => setChoices({ ...choices, scale: next })}
            />
            {suggestion && (
              <>
                <Warning>The level is {suggestion > scale ? "tiny" : "huge"}, and seems not to be in metres.</Warning>
                <Button
                  label={`Use a scale of ${suggestion}`}
                  look="primary"
                  onClick={() => setChoices({ ...choices, scale: suggestion })}
                />
              </>
            )}
            <NumberField
              label="Fixing density"
              value={density}
              min={DENSITY_RANGE[0]}
              max={DENSITY_RANGE[1]}
              step={0.25}
              onChange={(next) => setChoices({ ...choices, density: next })}
            />
          </div>
        )}
        <div className={importCss.answers} inert={isBusy}>
          <SceneTree
            tree={tree}
            selected={selected}
            onSelect={setSelected}
            onRole={setRole}
            onOpen={(node) => setChoices(withOpened(choices, node))}
          />
          {ticked.length > 0 ? (
            <div className={css.selected}>
              <span>{ticked.length} selected</span>
              {level && (
                <>
                  <Button
                    label="Add touching"
                    disabled={tickedObjects.length === 0}
                    onClick={() =>
                      setSelected(
                        new Set([...selected, ...piecesAround(objects, tickedObjects[tickedObjects.length - 1].name)]),
                      )
                    }
                  />
                  <Button label="Join" disabled={tickedObjects.length < 2} onClick={join} />
                </>
              )}
              <Button label="None" onClick={() => setSelected(new Set())} />
              <RoleOf label="Role of the selected" rows={ticked} onRole={setRole} />
            </div>
          ) : (
            <Note>
              Buildings and poles hold cables. Props only stand in their way. People walk on ground and roads.
            </Note>
          )}
        </div>
      </div>
      {warnings.slice(0, 3).map((warning) => (
        <Warning key={warning}>{capitalised(warning)}</Warning>
      ))}
    </Modal>
  );
}

export default function ImportSceneDialog(): ReactNode {
  const pending = useSceneImport((state) => state.pending);
  useSceneWatcher();
  return pending && <SceneForm key={pending.running.ticket} pending={pending} />;
}
