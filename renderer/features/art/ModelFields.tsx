import { Box, Crosshair } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { TOP } from "../../../shared/art/instances.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import type { ModelUse } from "../../../shared/format/art.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { Row, Warning } from "../../ui/Section.tsx";
import { fileNameOf, importArt } from "./artImport.ts";
import { DropSlot } from "./DropSlot.tsx";
import { HookDialog } from "./HookDialog.tsx";

export function ArtFaults({ path }: { path: string | undefined }): ReactNode {
  const faults = useArtFiles((files) => files.faults.get(path ?? ""));
  return faults?.map((fault) => <Warning key={fault}>{fault}</Warning>);
}

let awaited: string | undefined;

/** The next slot to be given this model scrolls into view: a new row is far below the place that it was dropped on. */
export function revealSlotOf(model: string): void {
  awaited = model;
}

export function ModelSlot({ model, onModel }: { model?: string; onModel(path: string): void }): ReactNode {
  const text = model === undefined ? "Drop or choose a model" : fileNameOf(model);
  const slot = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (model === undefined || model !== awaited) return;
    awaited = undefined;
    slot.current?.scrollIntoView({ block: "center" });
  }, [model]);
  return (
    <>
      <Row label="Model">
        <DropSlot
          ref={slot}
          label="Model"
          text={text}
          kind="model"
          icon={Box}
          onFile={(file) => importArt(file, onModel)}
        />
      </Row>
      <ArtFaults path={model} />
    </>
  );
}

interface Props {
  use: Partial<ModelUse>;
  /** Where it is held until the designer says. */
  usualHook?: Vec3;
  toEdit(change: Partial<ModelUse>): Edit;
}

/** A model's file, where it is held, and its turn. */
export function ModelFields({ use: { model, hook, turn = 0 }, usualHook = TOP, toEdit }: Props): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const piece = useArtFiles(({ library }) => library.get(model ?? ""));
  const onWall = usualHook !== TOP;
  return (
    <>
      <ModelSlot model={model} onModel={(path) => edit("Change model", toEdit({ model: path }))} />
      {piece && (
        <>
          <Row label="Hangs from">
            <Button
              label={hook ? "A point of its own…" : onWall ? "Its back…" : "Its top…"}
              icon={Crosshair}
              onClick={() => setChoosing(true)}
            />
          </Row>
          <SliderField
            label="Turn"
            value={turn}
            range={[-180, 180]}
            limits={[-360, 360]}
            step={5}
            toEdit={(degrees) => toEdit({ turn: degrees || undefined })}
          />
        </>
      )}
      {piece && isChoosing && (
        <HookDialog
          piece={piece}
          hook={hook ?? usualHook}
          turn={turn}
          onWall={onWall}
          toEdit={(point) => toEdit({ hook: point })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
