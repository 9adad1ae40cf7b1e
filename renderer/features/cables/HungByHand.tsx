import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { hangByHand, takeDown } from "../../../shared/edits/art.ts";
import type { Ends } from "../../../shared/edits/cables.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { type HandHung, MOST_HUNG_BY_HAND, newHandHung } from "../../../shared/format/art.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { Group } from "../../editor/fields/SchemaForm.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { DropSlot, importArt, ModelFields } from "../art/index.ts";
import { endsOf } from "./cables.ts";

/** The models that were hung on one cable, and a place to drop another. */
export function HungByHand({ cable, cellId }: { cable: Cable; cellId: string }): ReactNode {
  const { choice } = cable;
  const ends: Ends = choice ? [choice.from, choice.to] : endsOf(cable);
  const hangers = choice?.hangers ?? [];
  const hang = (model: string): void => edit("Hang model", hangByHand(cellId, ends, newHandHung(model)));
  return (
    <>
      {hangers.map((hung, index) => {
        const label = `Hung by hand ${index + 1}`;
        const change = (values: Partial<HandHung>): Edit => hangByHand(cellId, ends, { ...hung, ...values });
        const remove = (): void => edit("Take model down", takeDown(cellId, ends, hung.id));
        return (
          <Group
            key={hung.id}
            label={label}
            buttons={<Button look="icon" icon={X} label="Take it down" onClick={remove} />}
          >
            <ModelFields use={hung} toEdit={change} />
            <SliderField
              label="Along %"
              value={round(hung.along * 100, 2)}
              range={[0, 100]}
              step={0.5}
              toEdit={(percent) => change({ along: round(percent / 100) })}
            />
            <SliderField
              label="Height"
              value={hung.size}
              range={[0.05, 3]}
              limits={[0.02, 3]}
              step={0.01}
              toEdit={(size) => change({ size })}
            />
          </Group>
        );
      })}
      {hangers.length < MOST_HUNG_BY_HAND && (
        <DropSlot
          label="Hang a model on this cable"
          kind="model"
          icon={Plus}
          onFile={(file) => importArt(file, hang)}
        />
      )}
    </>
  );
}
