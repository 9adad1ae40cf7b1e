import type { Edit } from "../../../shared/edits/edit.ts";
import { tieTo } from "../../../shared/edits/routes.ts";
import type { Cell, State } from "../../../shared/format/cell.ts";
import type { Run, RunPoint } from "../../../shared/format/dressing.ts";
import { poleStemOf } from "../../../shared/format/links.ts";
import type { Style } from "../../../shared/format/style.ts";
import { pointAt } from "../../../shared/geometry/catenary.ts";
import { toLocal } from "../../../shared/geometry/frame.ts";
import { lengthsAlong, pointAtLength } from "../../../shared/geometry/polyline.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import {
  addScaled,
  cross,
  direction,
  dot,
  lerp,
  normalize,
  polylineLength,
  round,
  roundPoint,
  subtract,
} from "../../../shared/geometry/vector.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { RunShape } from "../../../shared/runs/router.ts";
import type { RunEnd, RunStretch } from "../../../shared/runs/stretch.ts";
import { knotIn } from "../../../shared/runs/ties.ts";
import { shapeCable } from "../../../shared/shapes/shapeCable.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { formIn } from "../../../shared/stringing/states.ts";
import { findById } from "../../../shared/util/ids.ts";
import { onDemand } from "../../../shared/util/memoizeLast.ts";
import { times } from "../../../shared/util/times.ts";
import { useView } from "../../editor/state/view.ts";
import { hitFixing, hitLine, isInView, pixelsFrom } from "../../editor/tools/hitTest.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { hangingCableUnder } from "../cables/index.ts";
import { shownNeighbours } from "../neighbours/index.ts";

/** A point that a run could have. */
export interface RunAnchor {
  point: RunPoint;
  end: RunEnd;
  /** Where it is in the state that is shown. */
  shownAt: Vec3;
  /** Pins the cable that it is tied to. */
  pin?: Edit;
}

/** Metres off a surface, so that a bracket has room and nothing starts inside the wall. */
const STAND_OFF = 0.05;
const TIE_PLACES = 200;

const anchorAt = (point: RunPoint, end: RunEnd): RunAnchor => ({ point, end, shownAt: end.at });

/** In mid-air, as far from the camera as `near` is. */
export function inMidAir({ ray }: PointerInput, near: Vec3): RunAnchor {
  const at = roundPoint(addScaled(ray.origin, ray.direction, dot(subtract(near, ray.origin), ray.direction)), 3);
  return anchorAt(at, { at });
}

/** A street's poles come and go with the style, unless it has a spacing of its own. A point is not tied to those. */
function isLasting({ id, automatic, source }: PlacedBuilding, { streets }: Cell): boolean {
  return (
    !automatic ||
    source.line !== undefined ||
    streets.some((street) => street.poles?.every && `@${street.id}` === poleStemOf(id))
  );
}

export const linesOfStretch = ({ cables }: RunStretch, { layout, style }: BuiltCell, state: State): Vec3[][] =>
  cables.flatMap((cable) => shapedIn(state)(cable, layout, style));

/** A cable is a new object whenever anything near it changes, so its lines can be kept. */
const shapedIn = onDemand((state: State) => {
  const known = new WeakMap<Cable, Vec3[][]>();
  return (cable: Cable, layout: Layout, style: Style): Vec3[][] => {
    const lines = known.get(cable) ?? shapeCable(cable, state, layout, style).pieces.map(({ points }) => points);
    known.set(cable, lines);
    return lines;
  };
});

/** The stretch of one of these runs that is under the pointer. */
export function stretchUnder(
  input: PointerInput,
  runs: readonly RunShape[],
  built: BuiltCell,
): { shape: RunShape; index: number; stretch: RunStretch } | undefined {
  const { state } = useView.getState();
  const all = runs.flatMap((shape) =>
    shape.stretches.flatMap((stretch, index) => (stretch ? { shape, index, stretch } : [])),
  );
  return hitLine(all, ({ stretch }) => linesOfStretch(stretch, built, state), input, built.layout);
}

/** Runs that are tied to this one, at any remove, cannot hold it in turn. */
function hangsFrom(run: Run, id: string | undefined, runs: readonly Run[], depth = 0): boolean {
  const hosts = run.points.flatMap((point) => ("cable" in point ? (findById(runs, point.cable) ?? []) : []));
  return run.id === id || (depth < 8 && hosts.some((host) => hangsFrom(host, id, runs, depth + 1)));
}

function tieUnder(input: PointerInput, built: BuiltCell, own?: string): RunAnchor | undefined {
  const { cell, layout, style } = built;
  const { state } = useView.getState();
  const onRun = stretchUnder(
    input,
    built.runs.filter(({ run }) => !hangsFrom(run, own, cell.runs ?? [])),
    built,
  );
  const host = onRun?.stretch.cables[0] ?? hangingCableUnder(input, built, state);
  if (!host || formIn(host, state) !== "whole") return undefined;
  const { curve, pieces } = shapeCable(host, state, layout, style);
  const [{ role, points }] = pieces;
  const placeAt = (share: number): Vec3 =>
    role === "hang" ? pointAt(curve, share) : pointAtLength(points, share * polylineLength(points));
  const pixels = times(TIE_PLACES - 1, (i) => pixelsFrom(placeAt((i + 1) / TIE_PLACES), input));
  const along = (pixels.indexOf(Math.min(...pixels)) + 1) / TIE_PLACES;
  const knot = { host, along };
  const found = { end: { at: knotIn(knot, "taut", layout, style).at, knot }, shownAt: placeAt(along) };
  if (!onRun) return { ...found, ...tieTo(cell, host, along) };
  const lengths = lengthsAlong(onRun.shape.ends.map((end) => end?.at ?? found.shownAt));
  const share = lerp(lengths[onRun.index], lengths[onRun.index + 1], along) / lengths[lengths.length - 1];
  return { ...found, point: { cable: onRun.shape.run.id, along: round(share, 3) } };
}

function fixingUnder(input: PointerInput, { cell, layout }: BuiltCell): RunAnchor | undefined {
  const fixing = hitFixing(input, layout);
  if (fixing)
    return anchorAt(isLasting(fixing.owner, cell) ? { fixing: fixing.id } : roundPoint(fixing.at), {
      at: fixing.at,
      fixing,
    });
  for (const { cell: other, layout: abroad } of shownNeighbours()) {
    const theirs = hitFixing(input, abroad);
    if (theirs && isInView(theirs.at, input, layout))
      return anchorAt({ cell: other.id, fixing: theirs.id, near: roundPoint(theirs.at, 3) }, { at: theirs.at, abroad });
  }
  return undefined;
}

/** Pixels within which a point on a wall is drawn level with the one before it, or plumb. */
const SQUARING_REACH = 12;

/** The pointer, turned to the place on a wall that is level with `last` or straight under or over it, if that is near. */
export function squaredUp(input: PointerInput, last: Vec3, { layout }: BuiltCell): PointerInput {
  const hit = hitSurface(layout, input.ray);
  if (!hit || Math.abs(hit.normal[1]) > 0.3) return input;
  const across = normalize(cross(hit.normal, [0, 1, 0]));
  const gap = subtract(last, hit.at);
  const places = [addScaled(hit.at, [0, 1, 0], gap[1]), addScaled(hit.at, across, dot(gap, across))];
  const [level, plumb] = places.map((place) => pixelsFrom(place, input));
  if (Math.min(level, plumb) > SQUARING_REACH) return input;
  return { ...input, ray: { ...input.ray, direction: direction(input.ray.origin, places[level < plumb ? 0 : 1]) } };
}

/**
 * What a run's point would hold on to under the pointer: a fixing, a cable, or any surface. Shift passes over fixings
 * and cables. With Ctrl, or over the sky, it floats level with `near`. `own` is the run whose point it is.
 */
export function runAnchorUnder(
  input: PointerInput,
  built: BuiltCell,
  near?: Vec3,
  own?: string,
): RunAnchor | undefined {
  if (input.mod && near) return inMidAir(input, near);
  const held = input.shift ? undefined : (fixingUnder(input, built) ?? tieUnder(input, built, own));
  const hit = held ? undefined : hitSurface(built.layout, input.ray);
  if (!hit) return held ?? (near && inMidAir(input, near));
  const at = roundPoint(addScaled(hit.at, hit.normal, STAND_OFF), 3);
  const owner = hit.box?.owner;
  return anchorAt(
    owner && isLasting(owner, built.cell) ? { building: owner.id, at: roundPoint(toLocal(owner.frame, at), 3) } : at,
    { at },
  );
}
