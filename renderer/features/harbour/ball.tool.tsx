import { Bomb } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { add, addScaled, type Vec3 } from "../../../shared/geometry/vector.ts";
import { GRAVITY } from "../../../shared/harbour/winch.ts";
import { hitSurface, type SurfaceHit } from "../../../shared/layout/surface.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import type { Tool } from "../../editor/tools/tool.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { playWith } from "./play.ts";

const useBall = create(() => ({ mass: 30, radius: 0.3, height: 4 }));
const useAim = create<{ hit?: SurfaceHit }>(() => ({}));

/** Metres from a wall at which a throw begins. */
const THROW = 1.5;

const FIELDS = [
  { key: "mass", label: "Ball mass", min: 0.1, max: 100_000, step: 5 },
  { key: "radius", label: "Ball radius", min: 0.1, max: 5, step: 0.05 },
  { key: "height", label: "Drop height", min: 0.5, max: 100, step: 0.5 },
] as const;

/** A wall cannot be dropped on, so the ball is thrown at it, at the speed that the drop would give. */
function launchAt({ at, normal }: SurfaceHit): { at: Vec3; velocity: Vec3 } {
  const { radius, height } = useBall.getState();
  const touching = addScaled(at, normal, radius);
  if (normal[1] > 0.3) return { at: add(touching, [0, height, 0]), velocity: [0, 0, 0] };
  const speed = Math.sqrt(2 * GRAVITY * height);
  const lob: Vec3 = [0, (GRAVITY * THROW) / speed / 2, 0];
  return { at: addScaled(touching, normal, THROW), velocity: addScaled(lob, normal, -speed) };
}

function Options(): ReactNode {
  const ball = useBall();
  return (
    <Section title="Ball">
      {FIELDS.map(({ key, ...field }) => (
        <NumberField key={key} {...field} value={ball[key]} onChange={(value) => useBall.setState({ [key]: value })} />
      ))}
      <Note>A ball marks only what is dentable: select a building and tick Dentable. Balls are never saved.</Note>
    </Section>
  );
}

function Overlay(): ReactNode {
  const { hit } = useAim();
  if (!hit) return null;
  const { at } = launchAt(hit);
  return (
    <>
      <Strokes color={ACCENT} width={1} opacity={0.7} lines={[[at, hit.at]]} />
      <Markers
        onTop
        markers={[
          { at, shape: "circle", color: ACCENT, size: 14 },
          { at: hit.at, shape: "ring", color: ACCENT, size: 18 },
        ]}
      />
    </>
  );
}

export const tool: Tool = {
  id: "ball",
  label: "Drop a ball",
  icon: Bomb,
  key: "U",
  group: "Play",
  order: 71,
  subjects: ["cell"],
  hint: "Click a top to drop a ball on it, or a wall to throw one at it.",
  Options,
  Overlay,
  hover: (input, { layout }) => useAim.setState({ hit: input && hitSurface(layout, input.ray) }),
  press({ ray }, { layout }) {
    const hit = hitSurface(layout, ray);
    const { mass, radius } = useBall.getState();
    if (hit) playWith({ kind: "ball", ...launchAt(hit), mass, radius });
    return undefined;
  },
};
