import type { Cell } from "../../../shared/format/cell.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import { linkedCellIds } from "../../../shared/format/links.ts";
import type { Project } from "../../../shared/format/project.ts";
import type { Bounds } from "../../../shared/geometry/bounds.ts";
import { include, noBounds } from "../../../shared/geometry/bounds.ts";
import { length2 } from "../../../shared/geometry/vector.ts";
import type { Site } from "../../../shared/pipeline/site.ts";
import { siteBuilder } from "../../../shared/pipeline/site.ts";
import { pointsOf } from "../../../shared/things/things.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { currentProject } from "../../editor/state/document.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { currentSite } from "../../editor/state/site.ts";
import { useView } from "../../editor/state/view.ts";

/** Metres between two cells within which they are neighbours. */
const NEAR = LIMITS.longestCable;
const MOST_SHOWN = 8;

export const useNeighbours = affectsActions(projectStore(() => ({ shown: false })));

const boundsOfCell = memoize(
  (cell: Cell): Bounds => pointsOf(cell).reduce((bounds, point) => include(bounds, point), noBounds()),
);

function gapBetween(p: Bounds, q: Bounds): number {
  const [x, z] = [0, 2].map((axis) => Math.max(0, p.min[axis] - q.max[axis], q.min[axis] - p.max[axis]));
  return length2(x, z);
}

const buildersOf = memoize((_: Cell) => siteBuilder());

/** The nearest other cells, and any that this one's runs end in, laid out. */
export function neighbourSites(project: Project, cell: Cell): Site[] {
  const linked = linkedCellIds(cell);
  const gapTo = (other: Cell): number =>
    linked.includes(other.id) ? -1 : gapBetween(boundsOfCell(cell), boundsOfCell(other));
  const near = project.cells
    .filter(({ id }) => id !== cell.id)
    .map((other) => ({ other, gap: gapTo(other) }))
    .filter(({ gap }) => gap <= NEAR);
  const { recipes, styles } = project;
  return near
    .sort((p, q) => p.gap - q.gap)
    .slice(0, MOST_SHOWN)
    .map(({ other }) => buildersOf(other)({ recipes, styles }, other));
}

export function shownNeighbours(): Site[] {
  const cell =
    useNeighbours.getState().shown && useView.getState().subject?.kind === "cell" ? currentSite()?.cell : undefined;
  return cell ? neighbourSites(currentProject(), cell) : [];
}
