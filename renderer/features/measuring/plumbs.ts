import type { State } from "../../../shared/format/cell.ts";
import type { Catenary } from "../../../shared/geometry/catenary.ts";
import { leastClearance } from "../../../shared/layout/clearance.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { floorBeneath } from "../../../shared/obstacles/floors.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { curveIn, formIn } from "../../../shared/stringing/states.ts";
import type { Selected } from "../../editor/state/view.ts";
import { findCable } from "../cables/index.ts";

/** More labels than this would hide one another. */
const MOST_PLUMBS = 8;

/** One cable stands for a run's bundle. */
function cablesOf(item: Selected, built: BuiltCell): Cable[] {
  const known = item.kind === "cable" ? findCable(item, built) : undefined;
  const shape = item.kind === "run" ? built.runs.find(({ run }) => run.id === item.id) : undefined;
  return known ? [known.cable] : (shape?.stretches.flatMap((stretch) => stretch?.cables.slice(0, 1) ?? []) ?? []);
}

/** A cable that hugs or drapes is whole too, but does not follow its curve. */
const hangsWhole = (cable: Cable, state: State): boolean =>
  formIn(cable, state) === "whole" && (cable.lies?.[state].pieces.some(({ role }) => role === "hang") ?? true);

/** A level can have several floors, and the one that counts is the one beneath the cable. */
function clearanceOf(curve: Catenary, { ground, obstacles }: Layout): ReturnType<typeof leastClearance> {
  const least = leastClearance(curve, ground);
  const floor = ground.level && floorBeneath(obstacles, least.at);
  return floor ? { at: least.at, height: least.at[1] - floor.y } : least;
}

/** Where each selected cable, and each hanging stretch of a selected run, is nearest to the ground. */
export function plumbsOf(
  selection: readonly Selected[],
  built: BuiltCell,
  state: State,
): ReturnType<typeof leastClearance>[] {
  const items = selection.filter(({ kind }) => kind === "cable" || kind === "run");
  if (items.length > MOST_PLUMBS) return [];
  return items
    .flatMap((item) => cablesOf(item, built))
    .filter((cable) => hangsWhole(cable, state))
    .map((cable) => clearanceOf(curveIn(cable, state, built.style.sagScale), built.layout))
    .sort((p, q) => p.height - q.height)
    .slice(0, MOST_PLUMBS);
}
