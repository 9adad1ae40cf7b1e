import { Ruler } from "lucide-react";
import type { ReactNode } from "react";
import { MathUtils } from "three";
import { create } from "zustand";
import { AXES } from "../../../shared/geometry/bounds.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { addScaled, distance, dot, mix, planDistance, subtract } from "../../../shared/geometry/vector.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { hitFixing } from "../../editor/tools/hitTest.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Fact, Note, Section } from "../../ui/Section.tsx";
import { metres } from "../../ui/words.ts";
import { Label } from "../../viewport/Label.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { Strokes } from "../../viewport/Strokes.tsx";

/** `to` follows the pointer until it is `held`. */
const useTape = create<{ from?: Vec3; to?: Vec3; held?: boolean }>(() => ({}));

/** A fixing or a surface. With Shift, the nearest point that is straight along one axis from the start. */
function pointUnder(input: PointerInput, { layout }: BuiltCell, from?: Vec3): Vec3 | undefined {
  const fixing = input.mod || !useView.getState().showFixings ? undefined : hitFixing(input, layout);
  const { origin, direction } = input.ray;
  const at =
    fixing?.at ??
    hitSurface(layout, input.ray)?.at ??
    (from && addScaled(origin, direction, dot(subtract(from, origin), direction)));
  if (!at || !from || !input.shift) return at;
  const [axis] = AXES.toSorted((a, b) => Math.abs(at[b] - from[b]) - Math.abs(at[a] - from[a]));
  return from.with(axis, at[axis]) as Vec3;
}

function follow(input: PointerInput | undefined, built: BuiltCell): void {
  const { from, held } = useTape.getState();
  if (input && !held) useTape.setState({ to: pointUnder(input, built, from) });
}

function reset(): boolean {
  const { from } = useTape.getState();
  useTape.setState({}, true);
  return from !== undefined;
}

function Options(): ReactNode {
  const { from, to } = useTape();
  if (!from || !to)
    return (
      <Section title="Measure">
        <Note>Click two points, or drag from one to the other.</Note>
      </Section>
    );
  const [level, rise] = [planDistance(from, to), to[1] - from[1]];
  return (
    <Section title="Measure">
      <Fact label="Distance">{metres(distance(from, to))}</Fact>
      <Fact label="Level">{metres(level)}</Fact>
      <Fact label="Rise">{metres(rise)}</Fact>
      <Fact label="Slope">{MathUtils.radToDeg(Math.atan2(rise, level)).toFixed(1)}°</Fact>
    </Section>
  );
}

function Overlay(): ReactNode {
  const { from, to } = useTape();
  const ends = [from, to].filter((at) => at !== undefined);
  return (
    <>
      <Markers onTop markers={ends.map((at) => ({ at, shape: "ring", color: ACCENT, size: 14 }))} />
      {from && to && (
        <>
          <Strokes color={ACCENT} lines={[[from, to]]} />
          <Strokes color="#ffffff" width={1} opacity={0.5} lines={[[from, [to[0], from[1], to[2]], to]]} />
          <Label at={mix(from, to, 0.5)} text={metres(distance(from, to))} />
        </>
      )}
    </>
  );
}

export const tool: Tool = {
  id: "measure",
  label: "Measure",
  icon: Ruler,
  key: "D",
  order: 1,
  subjects: ["cell", "recipe"],
  hint: "Click two points to measure between them. It snaps to fixings, unless Ctrl is held; Shift keeps to one axis.",
  Options,
  Overlay,
  hover: follow,
  reset,
  press(input, built) {
    const { from, held } = useTape.getState();
    if (from && !held) {
      useTape.setState({ to: pointUnder(input, built, from), held: true });
      return undefined;
    }
    const at = pointUnder(input, built);
    useTape.setState({ from: at, to: at, held: false });
    return {
      update: (next) => follow(next, built),
      end: (_, moved) => useTape.setState({ held: moved }),
      cancel: reset,
    };
  },
};
