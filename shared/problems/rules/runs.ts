import type { RouteList } from "../../edits/routes.ts";
import type { RunPoint, StretchKind } from "../../format/dressing.ts";
import { stretchKindAt } from "../../format/dressing.ts";
import { holderOf } from "../../format/links.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { round, roundPoint } from "../../geometry/vector.ts";
import { seaAt } from "../../harbour/sea.ts";
import { buildingsById } from "../../layout/layout.ts";
import type { BuiltCell } from "../../pipeline/builtCell.ts";
import { isGuessed } from "../../runs/stretch.ts";
import { detourAround } from "../../shapes/detour.ts";
import { HUG_REACH } from "../../shapes/hug.ts";
import type { Snag } from "../../shapes/snags.ts";
import { describeSnag, snagOn } from "../../shapes/snags.ts";
import type { WireShape } from "../../shapes/wire.ts";
import { stretchBetween } from "../../shapes/wire.ts";
import { findById } from "../../util/ids.ts";
import { didYouMean } from "../../util/nearest.ts";
import { times } from "../../util/times.ts";
import type { CellRule, Remark } from "./rule.ts";
import { noSuchFixing, whyMissing } from "./wires.ts";

function whyLoose(point: RunPoint, { cell, layout, neighbours }: BuiltCell): string {
  if (Array.isArray(point)) return "";
  if ("cable" in point) {
    if (findById(cell.runs ?? [], point.cable))
      return `the run "${point.cable}" is tied back to this one, or has no point that can be found`;
    const hint = didYouMean(
      point.cable,
      [...cell.cables, ...(cell.runs ?? [])].map(({ id }) => id).filter((id) => id !== point.cable),
    );
    return `there is no cable "${point.cable}" to tie on to${hint}`;
  }
  if (!("cell" in point) || point.cell === cell.id) return whyMissing(point, layout);
  const abroad = neighbours.get(point.cell);
  return abroad
    ? `in the cell "${point.cell}", ${noSuchFixing(point.fixing, abroad)}`
    : `there is no cell "${point.cell}"`;
}

/** Metres over the ground that a buried point is lifted to. */
const LIFTED = 0.12;

/** What would free the stretch that leads to the point `index` of a run or a wire. */
function remedyFor(
  [list, id]: [RouteList, string],
  places: readonly (Vec3 | undefined)[],
  index: number,
  kind: StretchKind,
  { at }: Snag,
  { layout }: BuiltCell,
): Pick<Remark, "rule" | "path" | "at" | "standIn"> {
  const { ground, obstacles } = layout;
  const about = (point: number): Pick<Remark, "path" | "at"> => ({ path: [list, { id }, "points", point], at });
  const [a = at, b = at] = places.slice(index - 1, index + 1);
  // A level may have rooms under its ground.
  const buried = ground.level ? -1 : [a, b].findIndex(([x, y, z]) => y < ground(x, z) - LIFTED);
  if (buried >= 0) {
    const [x, , z] = [a, b][buried];
    return { ...about(index - 1 + buried), rule: "buriedPoint", standIn: roundPoint([x, ground(x, z) + LIFTED, z], 3) };
  }
  if (kind !== "hug" && [a, b].every((end) => obstacles.nearest(end, HUG_REACH)))
    return { ...about(index), rule: "shouldHug" };
  if (kind !== "hang") return { ...about(index), rule: "shouldHang" };
  return { ...about(index), rule: "snagged", standIn: detourAround(a, b, at, layout) };
}

export const runRule: CellRule = (built) =>
  built.runs.flatMap(({ run, ends, stretches }) =>
    run.points.flatMap((point, index): Remark[] => {
      const path = ["runs", { id: run.id }, "points", index];
      const [end, stretch] = [ends[index], stretches[index - 1]];
      if (!end || end.standIn) {
        const isInPlace = end && !isGuessed(end);
        const message =
          isInPlace && "fixing" in point
            ? `there is no fixing "${point.fixing}", so the run "${run.id}" ends on the one that is in its place`
            : whyLoose(point, built);
        const severity = isInPlace ? "warning" : "error";
        return [{ severity, rule: "looseRun", path, message, at: end?.at, standIn: end?.standIn?.point }];
      }
      if (!stretch) {
        const message = `the run "${run.id}" has both ends of a stretch at one point`;
        return ends[index - 1] ? [{ severity: "error", rule: "coincidentRun", path, message, at: end.at }] : [];
      }
      const { snag, kind } = stretch;
      if (!snag) return [];
      const message = `stretch ${index} of the run "${run.id}" ${describeSnag(snag)}`;
      const places = ends.map((each) => each?.at);
      return [{ severity: "warning", message, ...remedyFor(["runs", run.id], places, index, kind, snag, built) }];
    }),
  );

const GRAVITY_TRIES = 8;
/** Metres. */
const PLUG_DEPTH = 0.1;

/** Where a wire passes through something, by the point that the stretch starts at. Its plugs may be sunk into things. */
export function wireSnags({ wire, anchors, stretches }: WireShape, { cell, layout }: BuiltCell): Map<number, Snag> {
  const snags = new Map<number, Snag>();
  // A mooring moves with its boat, and may go under the water.
  if (wire.points.some((point) => buildingsById(layout).get(holderOf(point) ?? "")?.source.float)) return snags;
  for (const { master, index = 0, snag: unrouted } of stretches) {
    if (!anchors[index] || !anchors[index + 1]) continue;
    const snag = unrouted ?? snagOn(master, layout.obstacles, layout.ground, PLUG_DEPTH);
    if (snag && !(snag.reason === "buried" && seaAt(cell.seas ?? [], snag.at[0], snag.at[2]))) snags.set(index, snag);
  }
  return snags;
}

/** The nearest gravity at which no stretch of a wire is snagged. */
function clearGravity({ wire, anchors }: WireShape, built: BuiltCell): number | undefined {
  const hanging = anchors.slice(1).flatMap((b, i) => {
    const a = anchors[i];
    return a && b && stretchKindAt(wire, i) === "hang" ? [[a, b]] : [];
  });
  return times(GRAVITY_TRIES, (i) => round(wire.gravity * (1 - (i + 1) / GRAVITY_TRIES), 2)).find((gravity) => {
    const stretches = hanging.map(([a, b]) => stretchBetween(a, b, { ...wire, gravity, subSplines: 1 }));
    return wireSnags({ wire, anchors, stretches }, built).size === 0;
  });
}

export const snaggedWireRule: CellRule = (built) =>
  built.wires.flatMap((shape) => {
    const { wire, anchors } = shape;
    const snags = [...wireSnags(shape, built)];
    const gravity = snags.length > 0 ? clearGravity(shape, built) : undefined;
    return snags.map(([index, snag]): Remark => {
      const kind = stretchKindAt(wire, index);
      const remedy = remedyFor(["wires", wire.id], anchors, index + 1, kind, snag, built);
      const message = `the wire "${wire.id}" ${describeSnag(snag)}`;
      const sags = kind === "hang" && gravity !== undefined && remedy.rule !== "buriedPoint";
      return { severity: "warning", message, ...remedy, ...(sags && { rule: "saggingWire", remedy: gravity }) };
    });
  });
