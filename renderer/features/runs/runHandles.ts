import type { State } from "../../../shared/format/cell.ts";
import { pointAt } from "../../../shared/geometry/catenary.ts";
import { pointAtLength } from "../../../shared/geometry/polyline.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { polylineLength } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { RunShape } from "../../../shared/runs/router.ts";
import type { RunStretch } from "../../../shared/runs/stretch.ts";
import { knotIn } from "../../../shared/runs/ties.ts";
import { curveIn } from "../../../shared/stringing/states.ts";
import type { Selected } from "../../editor/state/view.ts";
import type { PointHandle } from "../../editor/tools/pointHandles.ts";

/** What the fraction of a selection's `point` says about the stretch that follows that point. */
export const ON_STRETCH = { plus: 0.25, sag: 0.5, body: 0.75 };

export const shapeOfRun = ({ id }: Selected, { runs }: BuiltCell): RunShape | undefined =>
  runs.find(({ run }) => run.id === id);

/** The place on a stretch that is a share of the way along it, as it would lie if it were whole. */
export function placeOn({ kind, cables: [cable] }: RunStretch, share: number, state: State): Vec3 {
  const laid = kind === "hang" ? undefined : cable.lies?.[state].pieces[0].points;
  return laid ? pointAtLength(laid, share * polylineLength(laid)) : pointAt(curveIn(cable, state, 1), share);
}

/** Its points, the middle of each hanging stretch, and with `withPluses` the places where a point can be pulled out. */
export function handlesOfRun(
  { run, ends, stretches }: RunShape,
  built: BuiltCell,
  state: State,
  withPluses: boolean,
): PointHandle[] {
  return ends.flatMap((end, index) => {
    const stretch = stretches[index];
    const handle = (fraction: number, at: Vec3): PointHandle => ({
      kind: "run",
      id: run.id,
      point: index + fraction,
      at,
    });
    const handles = end ? [handle(0, end.knot ? knotIn(end.knot, state, built.layout, built.style).at : end.at)] : [];
    if (stretch?.kind === "hang") handles.push(handle(ON_STRETCH.sag, placeOn(stretch, 0.5, state)));
    if (stretch && withPluses)
      handles.push(handle(ON_STRETCH.plus, placeOn(stretch, stretch.kind === "hang" ? 0.25 : 0.5, state)));
    return handles;
  });
}
