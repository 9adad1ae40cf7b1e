import { type ReactNode, useState } from "react";
import { type LevelSource, ROLES, type Role } from "../../../shared/format/levelSource.ts";
import { sizeOf } from "../../../shared/geometry/bounds.ts";
import { round, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { LoadedScene } from "../../../shared/ipc/scenes.ts";
import { objectsOf } from "../../../shared/levelImport/levelObjects.ts";
import { rememberedChoices } from "../../../shared/levelImport/remembered.ts";
import { rolesFor } from "../../../shared/sceneImport/roles.ts";
import { sizeInScene } from "../../../shared/sceneImport/sourceScene.ts";
import { count } from "../../../shared/util/count.ts";
import { findById } from "../../../shared/util/ids.ts";
import { ImportButtons } from "../../editor/fields/ImportButtons.tsx";
import { currentProject } from "../../editor/state/document.ts";
import type { ImportStep } from "../../editor/state/imports.ts";
import { Segments, SegmentsField } from "../../ui/choices.tsx";
import fields from "../../ui/fields.module.css";
import importCss from "../../ui/import.module.css";
import { Modal } from "../../ui/Modal.tsx";
import { Note, Row, Warning } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { capitalised } from "../../ui/words.ts";
import css from "./levels.module.css";
import { fileNameOf, importScene, type PendingScene, useSceneImport } from "./sceneImport.ts";
import { useSceneWatcher } from "./useSceneWatcher.ts";

const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: capitalised(value) }));
const ROW_HEIGHT = 32;

interface Listed {
  name: string;
  /** In metres. */
  size: Vec3;
  role: Role;
}

/** The scene's objects, with the roles that they would have if the designer changed none. */
function listedIn(scene: LoadedScene, source: LevelSource | undefined): Listed[] {
  if ("level" in scene) {
    const objects = objectsOf(scene.level, rememberedChoices(scene.level, source));
    return objects.map(({ name, role, bounds }) => ({ name, role, size: sizeOf(bounds) }));
  }
  const roles = rolesFor(scene.boxes, source);
  return scene.boxes.objects.map((each) => ({
    name: each.name,
    size: sizeInScene(each),
    role: roles.get(each.name) ?? "ignored",
  }));
}

function ObjectRow({ object, role, onChange }: { object: Listed; role: Role; onChange(role: Role): void }): ReactNode {
  return (
    <div className={css.object} data-role={role}>
      <span title={object.name}>{object.name}</span>
      <small>{`${object.size.map((side) => round(side, 1)).join(" × ")} m`}</small>
      <Segments label={`Role of ${object.name}`} value={role} options={ROLE_OPTIONS} onChange={onChange} />
    </div>
  );
}

function RolesForm({ pending }: { pending: PendingScene }): ReactNode {
  const { running, file, scene, cellId } = pending;
  const stem = fileNameOf(file).replace(/\.\w+$/, "");
  const [name, setName] = useState(stem);
  const [objects] = useState(() => listedIn(scene, findById(currentProject().cells, cellId)?.source));
  const [roles, setRoles] = useState(new Map<string, Role>());
  const { warnings } = "level" in scene ? scene.level : scene.boxes;
  const [filter, setFilter] = useState("");
  const [isBusy, setBusy] = useState(false);
  const roleOf = (object: Listed): Role => roles.get(object.name) ?? object.role;
  const setRole = (chosen: Listed[], role: Role): void =>
    setRoles(new Map([...roles, ...chosen.map((object): [string, Role] => [object.name, role])]));
  const found = objects.filter((object) => object.name.toLowerCase().includes(filter.toLowerCase()));
  const common = new Set(found.map(roleOf));
  const tally = ROLES.map((role) => [role, objects.filter((object) => roleOf(object) === role).length] as const)
    .filter(([, number]) => number > 0)
    .map(([role, number]) => count(number, role, role === "ground" || role === "ignored" ? role : undefined));
  const close = (): void => running.end();
  function finish(onStep: (step: ImportStep) => void): void {
    running.onStep = onStep;
    setBusy(true);
    void importScene(pending, { choices: { roles } }, name);
  }
  const buttons = <ImportButtons onCancel={close} onImport={finish} />;
  return (
    <Modal
      title={`Import ${fileNameOf(file)}`}
      description={tally.join(", ")}
      width={740}
      buttons={buttons}
      onClose={close}
    >
      <div className={importCss.answers} inert={isBusy}>
        {cellId === undefined && (
          <TextField label="Cell name" value={name} onChange={(next) => setName(next || stem)} />
        )}
        <Row label="Find objects">
          <input
            className={fields.input}
            aria-label="Find objects"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        </Row>
        {filter !== "" && found.length > 1 && (
          <SegmentsField<Role | "">
            label="All found"
            value={common.size === 1 ? roleOf(found[0]) : ""}
            options={ROLE_OPTIONS}
            onChange={(role) => role && setRole(found, role)}
          />
        )}
        <VirtualList
          className={css.objects}
          role="group"
          tabIndex={0}
          aria-label="Objects"
          items={found}
          rowHeight={ROW_HEIGHT}
        >
          {(object) => <ObjectRow object={object} role={roleOf(object)} onChange={(role) => setRole([object], role)} />}
        </VirtualList>
      </div>
      {found.length === 0 && <Note>No object has that in its name.</Note>}
      <Note>Buildings and poles hold cables. Props only stand in their way. People walk on ground and roads.</Note>
      {warnings.slice(0, 3).map((warning) => (
        <Warning key={warning}>{capitalised(warning)}</Warning>
      ))}
    </Modal>
  );
}

export default function ImportSceneDialog(): ReactNode {
  const pending = useSceneImport((state) => state.pending);
  useSceneWatcher();
  return pending && <RolesForm key={pending.running.ticket} pending={pending} />;
}
