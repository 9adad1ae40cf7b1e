import { distance, round } from "../geometry/vector.ts";

/** A piece of cable in a few numbers: its two ends, the mean of its points, and its length. */
function pieceRecord({ role, points }) {
  const mean = [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const length = points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0);
  return [role, ...[...points[0], ...points.at(-1), ...mean, length].map((value) => round(value, 3))];
}

/** One row for each cable in the text of a `.cell.json` that has points: its form, and sag or pieces, in each state. */
export const cableRecords = (text) =>
  JSON.parse(text).cables.map(({ id, kind, from, to, pinned, states }) => [
    [id, kind, from, to, pinned ? "pinned" : "automatic"].join(" "),
    ...Object.values(states).flatMap(({ form, sag, pieces }) => [
      form,
      ...(form === "whole" ? [sag] : pieces.flatMap(pieceRecord)),
    ]),
  ]);
