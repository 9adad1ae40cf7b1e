import type { PoleLine } from "../format/dressing.ts";
import { LIMITS } from "../format/limits.ts";
import type { Vec2 } from "../geometry/vector.ts";
import { length2 } from "../geometry/vector.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { SAME_POLE, stationsOfLine } from "../layout/poleLines.ts";
import { findById } from "../util/ids.ts";
import { addThing, changeThing } from "./dressing.ts";
import type { Edit } from "./edit.ts";
import { assign, editCell, inSequence, undrafted } from "./edit.ts";
import { removeGroup } from "./remove.ts";

const isAt = (p: Vec2, q: Vec2): boolean => length2(p[0] - q[0], p[1] - q[1]) < SAME_POLE;

/** The ends of other lines that branch at the point go with it. */
export const moveLinePoint = (cellId: string, lineId: string, index: number, to: Vec2): Edit =>
  editCell(cellId, ({ poleLines = [] }) => {
    const from = undrafted(findById(poleLines, lineId)?.points[index]);
    for (const line of from ? poleLines : []) {
      const points = undrafted(line.points);
      const isEnd = (i: number): boolean => i === 0 || i === points.length - 1;
      // A branch's own end can be pulled off the middle of a line.
      const follows = (point: Vec2, i: number): boolean =>
        (line.id === lineId && i === index) || (isEnd(i) && isAt(point, from as Vec2));
      assign(line, { points: points.map((point, i) => (follows(point, i) ? to : point)) });
    }
  });

export const insertLinePoint = (cellId: string, lineId: string, index: number, point: Vec2): Edit =>
  editCell(cellId, ({ poleLines = [] }) => {
    const points = findById(poleLines, lineId)?.points;
    if (points && points.length < LIMITS.wirePoints) points.splice(index, 0, point);
  });

/** Removing one of a line's last two points removes the line. */
export const removeLinePoint =
  (cellId: string, lineId: string, index: number, placed: readonly PlacedBuilding[] = []): Edit =>
  (project) => {
    const points = findById(findById(project.cells, cellId)?.poleLines ?? [], lineId)?.points ?? [];
    return (
      points.length > 2
        ? changeThing(cellId, "poleLines", lineId, { points: points.toSpliced(index, 1) })
        : removeGroup(cellId, { poleLines: [lineId] }, { placed })
    )(project);
  };

/** Makes a point of each pole that the new line branches from, so that no change of spacing takes that pole away. */
export const addPoleLine =
  (cellId: string, line: PoleLine): Edit =>
  (project) => {
    const ends = [line.points[0], line.points[line.points.length - 1]];
    const anchored = (findById(project.cells, cellId)?.poleLines ?? []).map(({ id, points, every }) => {
      const withBranches = points.flatMap((point, i) => {
        const between = i > 0 ? stationsOfLine({ points: [points[i - 1], point], every }).slice(1, -1) : [];
        return [...between.flatMap((station) => ends.filter((end) => isAt(end, station)).slice(0, 1)), point];
      });
      return changeThing(cellId, "poleLines", id, {
        points: withBranches.length > LIMITS.wirePoints ? points : withBranches,
      });
    });
    return inSequence(...anchored, addThing(cellId, "poleLines", line))(project);
  };
