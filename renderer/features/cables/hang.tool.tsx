import { Lamp } from "lucide-react";
import type { ReactNode } from "react";
import { hangByHand } from "../../../shared/edits/art.ts";
import type { Ends } from "../../../shared/edits/cables.ts";
import { type HandHung, newHandHung } from "../../../shared/format/art.ts";
import { samplePoints } from "../../../shared/geometry/catenary.ts";
import { distance, round, type Vec3 } from "../../../shared/geometry/vector.ts";
import { isModelFile } from "../../../shared/models/model.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { curveIn, formIn } from "../../../shared/stringing/states.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { beginGesture } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { select, useView } from "../../editor/state/view.ts";
import { pixelsFrom } from "../../editor/tools/hitTest.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { SelectField } from "../../ui/choices.tsx";
import { Section } from "../../ui/Section.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { ModelSlot } from "../art/index.ts";
import { cableUnder } from "./cableLines.ts";
import { endsOf, selectedCable } from "./cables.ts";

const useHanging = projectStore<{ model?: string; size: number; spot?: Vec3 }>(() => ({ size: 0.6 }));

const STEPS = 200;
/** Metres within which a press takes hold of a model that hangs there already. */
const GRIP = 0.35;

/** The place on a cable that is nearest to the pointer, with its share of the way from the cable's `from`. */
function spotOn(cable: Cable, input: PointerInput, { style }: BuiltCell): { at: Vec3; along: number } {
  const points = samplePoints(curveIn(cable, useView.getState().state, style.sagScale), STEPS);
  const pixels = points.map((point) => pixelsFrom(point, input));
  const nearest = pixels.indexOf(Math.min(...pixels));
  const walked = points.map((point, i) => (i ? distance(points[i - 1], point) : 0));
  const upTo = (end: number): number => walked.slice(0, end + 1).reduce((sum, step) => sum + step, 0);
  return { at: points[nearest], along: round(upTo(nearest) / upTo(STEPS), 3) };
}

function wholeCableUnder(input: PointerInput, built: BuiltCell): Cable | undefined {
  const { state } = useView.getState();
  const cable = cableUnder(input, built, state);
  return cable && formIn(cable, state) === "whole" && !cable.choice?.banned ? cable : undefined;
}

function hungAt({ choice, from, to }: Cable, along: number): HandHung | undefined {
  const own = choice?.from === from.id ? along : 1 - along;
  return choice?.hangers?.find((hung) => Math.abs(hung.along - own) * distance(from.at, to.at) < GRIP);
}

function Options(): ReactNode {
  const { model, size } = useHanging();
  const known = [...useArtFiles(({ library }) => library).keys()].filter(isModelFile).sort();
  const options = [
    { value: "", label: "Choose…" },
    ...known.map((path) => ({ value: path, label: path.slice("models/".length) })),
  ];
  return (
    <Section title="Hang a model">
      <ModelSlot model={model} onModel={(path) => useHanging.setState({ model: path })} />
      {known.length > 0 && (
        <SelectField
          label="In use"
          value={model ?? ""}
          options={options}
          onChange={(path) => useHanging.setState({ model: path || undefined })}
        />
      )}
      <NumberField
        label="Height"
        value={size}
        min={0.02}
        max={3}
        onChange={(next) => useHanging.setState({ size: next })}
      />
    </Section>
  );
}

function Overlay(): ReactNode {
  const at = useHanging(({ spot }) => spot);
  return at && <Markers onTop markers={[{ at, shape: "ring", color: ACCENT, size: 16 }]} />;
}

export const tool: Tool = {
  id: "hang",
  label: "Hang a model",
  icon: Lamp,
  key: "Shift+Y",
  group: "Cables",
  order: 43,
  subjects: ["cell"],
  hint: "Click a whole cable to hang the model there. Drag where one hangs to slide it along.",
  Options,
  Overlay,
  hover(input, built) {
    const cable = input && wholeCableUnder(input, built);
    useHanging.setState({ spot: input && cable && spotOn(cable, input, built).at });
  },
  press(input, built) {
    const cable = wholeCableUnder(input, built);
    if (!cable) return undefined;
    const { model, size } = useHanging.getState();
    const held = hungAt(cable, spotOn(cable, input, built).along);
    const hung = held ?? (model === undefined ? undefined : { ...newHandHung(model), size });
    if (!hung) return void notify("warning", "Choose a model first", "Drop one on the tool’s options, at the right.");
    const ends: Ends = endsOf(cable);
    const gesture = beginGesture(held ? "Slide model" : "Hang model");
    const update = (next: PointerInput): void => {
      const { at, along } = spotOn(cable, next, built);
      useHanging.setState({ spot: at });
      gesture.update(hangByHand(built.cell.id, ends, { ...hung, along }));
    };
    if (!held) update(input);
    select(selectedCable(ends));
    return { update, end: () => gesture.end(), cancel: () => gesture.cancel() };
  },
};
