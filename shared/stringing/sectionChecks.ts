// The checks of a cable that may meet triangles. A cable hangs in one upright plane, so they are made on the section
// of the obstacles in that plane, where nothing is thin enough to fall between samples.

import { type Catenary, heightAt, lowestPoint, lowestShare, pointAt } from "../geometry/catenary.ts";
import { add, clamp, lerp, type Vec3 } from "../geometry/vector.ts";
import type { Box } from "../layout/placeBuilding.ts";
import { floorIn, GENTLE } from "../obstacles/floors.ts";
import { type Edge, edgeHeight, type Obstacles } from "../obstacles/obstacles.ts";
import type { Fault } from "./cable.ts";

/** Metres to each side. It keeps a cable from slipping through the seam between two pieces of a kit. */
const THICKNESS = 0.02;
/** Metres at each end where a cable may touch what it is fixed to. */
const AT_FIXING = 0.06;
/** Metres. Anything higher over a cable is the sky. */
const HIGHEST_ROOF = 30;
const MOST_COVERED = 0.5;
/** Metres of a cable that may have nothing beneath them. */
const WIDEST_HOLE = 0.3;

export interface Asked {
  /** Metres of clearance. */
  ground: number;
  road: number;
  /** A cable that the designer placed may hang indoors, and over nothing. */
  isPlaced: boolean;
}

/** Where a curve is least above an edge, and by how much. */
function leastAbove(curve: Catenary, edge: Edge): { share: number; height: number } {
  const [from, to] = [edge.from / curve.span, edge.to / curve.span];
  const rise = to - from < 1e-9 ? 0 : (edge.toY - edge.fromY) / (to - from);
  const share = lowestShare(curve, from, to, rise);
  return { share, height: heightAt(curve, share) - edgeHeight(edge, share * curve.span) };
}

/** A curve bends upward, so it is furthest above an edge at one of the edge's ends. */
const mostAbove = (curve: Catenary, { from, to, fromY, toY }: Edge): number =>
  Math.max(heightAt(curve, from / curve.span) - fromY, heightAt(curve, to / curve.span) - toY);

/** The part of an edge that is between two distances along its plane. */
function clipped<Part>(edge: Edge<Part>, start: number, end: number): Edge<Part> | undefined {
  if (edge.to < start || edge.from > end || start > end) return undefined;
  if (edge.from >= start && edge.to <= end) return edge;
  const [from, to] = [Math.max(edge.from, start), Math.min(edge.to, end)];
  return { ...edge, from, to, fromY: edgeHeight(edge, from), toY: edgeHeight(edge, to) };
}

/** The first edge that comes between the deepest curve and the shallowest. */
function blockedFault(deep: Catenary, shallow: Catenary, edges: Edge<Box>[], needed: number): Fault | undefined {
  let first: Edge<Box> | undefined;
  for (const whole of edges) {
    const edge = clipped(whole, AT_FIXING, deep.span - AT_FIXING);
    if (!edge || (first && first.from <= edge.from)) continue;
    if (mostAbove(shallow, edge) > -THICKNESS && leastAbove(deep, edge).height < THICKNESS) first = edge;
  }
  if (!first) return undefined;
  const { share } = leastAbove(deep, first);
  const at = pointAt(deep, heightAt(deep, first.from / deep.span) < first.fromY ? first.from / deep.span : share);
  const { part: box, use } = first;
  return box && use !== "ground" && use !== "road"
    ? { reason: "blocked", at, box, curve: deep }
    : { reason: "tooLow", at, height: 0, needed };
}

/** Metres. */
const SAME_HEIGHT = 1e-3;

/** Any road beneath a cable raises all of it, as a street does. */
function clearanceOf(deep: Catenary, edges: readonly Edge[], asked: Asked): number {
  const isRoad = (edge: Edge): boolean => edge.use === "road" && edge.to > edge.from && mostAbove(deep, edge) > 0;
  return edges.some(isRoad) ? Math.max(asked.road, asked.ground) : asked.ground;
}

function lowFault(deep: Catenary, edges: readonly Edge[], asked: Asked): Fault | undefined {
  let worst: (Fault & { reason: "tooLow" }) | undefined;
  const needed = clearanceOf(deep, edges, asked);
  for (const edge of edges) {
    if (Math.abs(edge.up) < GENTLE || edge.to - edge.from < 1e-6) continue;
    const { share, height } = leastAbove(deep, edge);
    if (height < 0 || height >= needed - 1e-6 || (worst && needed - height <= worst.needed - worst.height)) continue;
    const along = clamp(share * deep.span, lerp(edge.from, edge.to, 0.01), lerp(edge.from, edge.to, 0.99));
    const y = edgeHeight(edge, along);
    const isWalkedOn = edge.use !== "solid" || y - (floorIn(edges, along, y + SAME_HEIGHT)?.y ?? y) < SAME_HEIGHT;
    if (isWalkedOn) worst = { reason: "tooLow", at: pointAt(deep, share), height, needed };
  }
  return worst;
}

/** The stretches from 0 to `span` that none of the edges covers. */
function gapsBetween(edges: readonly Edge[], span: number): [number, number][] {
  const gaps: [number, number][] = [];
  let reached = 0;
  for (const { from, to } of edges.toSorted((p, q) => p.from - q.from)) {
    if (from > reached) gaps.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return reached < span ? [...gaps, [reached, span]] : gaps;
}

function settingFault(deep: Catenary, edges: readonly Edge[]): Fault | undefined {
  const [under, over]: Edge[][] = [[], []];
  for (const edge of edges) {
    const above = mostAbove(deep, edge);
    if (above > 0) under.push(edge);
    else if (above > -HIGHEST_ROOF) over.push(edge);
  }
  const open = gapsBetween(over, deep.span).reduce((sum, [from, to]) => sum + to - from, 0);
  if (open < (1 - MOST_COVERED) * deep.span) return { reason: "indoors", at: pointAt(deep, 0.5) };
  const hole = gapsBetween(under, deep.span).find(([from, to]) => to - from > WIDEST_HOLE);
  return hole && { reason: "noFloor", at: pointAt(deep, (hole[0] + hole[1]) / 2 / deep.span) };
}

/** Why a cable cannot hang anywhere between its `deep` and its `shallow` curve. */
export function sectionFault(
  deep: Catenary,
  shallow: Catenary,
  obstacles: Obstacles<Box>,
  asked: Asked,
): Fault | undefined {
  const { a, b, span } = deep;
  const sectionAt = (aside: number, low?: number, high?: number): Edge<Box>[] => {
    const shift: Vec3 = [((b[2] - a[2]) / span) * aside, 0, ((a[0] - b[0]) / span) * aside];
    return obstacles.section(add(a, shift), add(b, shift), low, high);
  };
  const top = Math.max(a[1], b[1]);
  const edges = sectionAt(0, undefined, top + HIGHEST_ROOF);
  const beside = (aside: number): Fault | undefined =>
    blockedFault(deep, shallow, sectionAt(aside, lowestPoint(deep)[1] - THICKNESS, top + THICKNESS), asked.ground);
  return (
    blockedFault(deep, shallow, edges, asked.ground) ??
    lowFault(deep, edges, asked) ??
    (asked.isPlaced ? undefined : settingFault(deep, edges)) ??
    beside(THICKNESS) ??
    beside(-THICKNESS)
  );
}
