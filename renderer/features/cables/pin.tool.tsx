import { Spline } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { chooseCable } from "../../../shared/edits/cables.ts";
import { solveCatenary } from "../../../shared/geometry/catenary.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { makeCable } from "../../../shared/stringing/cable.ts";
import { findFault } from "../../../shared/stringing/checks.ts";
import { curveIn } from "../../../shared/stringing/states.ts";
import { edit } from "../../editor/state/document.ts";
import { select, useView } from "../../editor/state/view.ts";
import { hitFixing } from "../../editor/tools/hitTest.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { ACCENT, FAULT } from "../../viewport/looks.ts";
import { type Marker, Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { polylineOf, selectedCable } from "./cables.ts";

interface Pinning {
  first?: Fixing;
  /** The fixing under the pointer or, failing that, the surface. */
  over?: Fixing;
  loose?: Vec3;
}

const usePinning = create<Pinning>(() => ({}));

function aim(input: PointerInput | undefined, { layout }: BuiltCell): void {
  usePinning.setState({ over: input && hitFixing(input, layout), loose: input && hitSurface(layout, input.ray)?.at });
}

function take(input: PointerInput, built: BuiltCell): void {
  aim(input, built);
  const { first, over } = usePinning.getState();
  if (!over || over.id === first?.id) return;
  usePinning.setState({ first: first ? undefined : over });
  if (!first) return;
  edit("Pin cable", chooseCable(built.cell.id, [first.id, over.id]));
  select(selectedCable([first.id, over.id]));
}

function reset(): boolean {
  const { first } = usePinning.getState();
  usePinning.setState({}, true);
  return first !== undefined;
}

/** The cable that a click would pin, in red where it would fail a check. */
function Overlay({ built: { cell, layout, style } }: { built: BuiltCell }): ReactNode {
  const { first, over, loose } = usePinning();
  const state = useView((view) => view.state);
  const cable = first && over && over.id !== first.id ? makeCable(first, over, cell.seed) : undefined;
  const fault = cable && findFault(cable, layout, style.sagScale);
  const curve = cable
    ? curveIn(cable, fault ? "broken" : state, style.sagScale)
    : first && loose && solveCatenary(first.at, loose, 0.04);
  const markers = [first, over].flatMap((fixing): Marker[] =>
    fixing ? [{ at: fixing.at, shape: "ring", color: ACCENT, size: 20 }] : [],
  );
  return (
    <>
      {curve && <Strokes lines={[polylineOf(curve)]} color={fault ? FAULT : ACCENT} opacity={cable ? 1 : 0.55} />}
      <Markers
        onTop
        markers={fault ? [...markers, { at: fault.at, shape: "cross", color: FAULT, size: 16 }] : markers}
      />
    </>
  );
}

export const tool: Tool = {
  id: "pin",
  label: "Pin a cable",
  icon: Spline,
  key: "C",
  group: "Cables",
  order: 40,
  subjects: ["cell"],
  hint: "Click one fixing, then another, to pin a cable between them.",
  Overlay,
  hover: aim,
  reset,
  press(input, built) {
    take(input, built);
    if (!usePinning.getState().first) return undefined;
    return { update: (next) => aim(next, built), end: (last, moved) => moved && take(last, built), cancel: reset };
  },
};
