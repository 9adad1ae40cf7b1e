import { type ReactNode, useRef, useState } from "react";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { RecipeKind } from "../../../shared/format/recipe.ts";
import { sizeOf } from "../../../shared/geometry/bounds.ts";
import { round, scale } from "../../../shared/geometry/vector.ts";
import { trianglesIn } from "../../../shared/models/model.ts";
import { count } from "../../../shared/util/count.ts";
import { ImportButtons } from "../../editor/fields/ImportButtons.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { type ImportStep, RunningImport } from "../../editor/state/imports.ts";
import { Button } from "../../ui/Button.tsx";
import importCss from "../../ui/import.module.css";
import { Modal } from "../../ui/Modal.tsx";
import { Fact } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { RecipeKindField } from "../recipes/index.ts";
import { ModelPreview } from "./ModelPreview.tsx";
import { dropFromQueue, importModel, type PendingModel, useModelImport } from "./modelImport.ts";
import css from "./models.module.css";

/** A height outside this range suggests that the file is not in metres. */
const LIKELY_HEIGHTS = [4, 100];
const USUAL_HEIGHT = 9;

function ImportForm({ pending }: { pending: PendingModel }): ReactNode {
  const { file, model, into, asPole } = pending;
  const stem = file.replace(/^.*[/\\]|\.\w+$/g, "");
  const own = sizeOf(model.bounds);
  const isFlat = own[1] < 1e-9;
  const inMetres = own[1] >= LIKELY_HEIGHTS[0] && own[1] <= LIKELY_HEIGHTS[1];
  const [name, setName] = useState(stem);
  const [height, setHeight] = useState(inMetres || into ? round(own[1], 3) : USUAL_HEIGHT);
  const [kind, setKind] = useState<RecipeKind>(asPole || Math.max(own[0], own[2]) < own[1] * 0.3 ? "pole" : "building");
  const [isBusy, setBusy] = useState(false);
  const running = useRef<RunningImport>(undefined);
  const size = isFlat ? own : scale(own, height / own[1]);
  function close(): void {
    running.current?.end();
    dropFromQueue(pending);
  }
  async function finish(onStep: (step: ImportStep) => void): Promise<void> {
    running.current = new RunningImport();
    running.current.onStep = onStep;
    setBusy(true);
    await importModel(running.current, pending, { name, kind, height: isFlat ? undefined : height });
    close();
  }
  const buttons = <ImportButtons onCancel={close} onImport={finish} />;
  const fixings =
    model.empties.length > 0 ? `${model.empties.length} from its empties` : into ? "None" : "Suggested along its shape";
  return (
    <Modal title={into ? "Add a model" : asPole ? "Import a pole" : "Import a model"} buttons={buttons} onClose={close}>
      <ModelPreview model={model} size={size} />
      <div className={importCss.answers} inert={isBusy}>
        <TextField label="Name" value={name} onChange={(next) => setName(next || stem)} />
        {!isFlat && (
          <NumberField label="Height" value={height} min={0.01} max={LIMITS.size} step={0.5} onChange={setHeight}>
            <Button label={`As in the file (${round(own[1], 2)})`} onClick={() => setHeight(round(own[1], 3))} />
          </NumberField>
        )}
        <Fact label="Size">{`${size.map((side) => round(side, 1)).join(" × ")} m, ${count(trianglesIn(model), "triangle")}`}</Fact>
        <Fact label="Fixings">{fixings}</Fact>
        {!into && !asPole && <RecipeKindField value={kind} onChange={setKind} />}
      </div>
      {model.warnings.slice(0, 3).map((warning) => (
        <p key={warning} className={css.warning} role="alert">
          {warning}
        </p>
      ))}
    </Modal>
  );
}

export default function ImportModelDialog(): ReactNode {
  const pending = useModelImport(({ queue }) => queue.at(0));
  return pending && <ImportForm key={pending.file} pending={pending} />;
}
