import { distanceToSegment } from "./plan.ts";
import type { Vec2 } from "./vector.ts";

/** The eight neighbours of a sample, clockwise from the one above. */
const aroundIn = (columns: number): number[] => [
  -columns,
  1 - columns,
  1,
  columns + 1,
  columns,
  columns - 1,
  -1,
  -columns - 1,
];

/** Guo and Hall's thinning: peels a shape, in place, until it is one sample wide. Its border must be empty. */
function thin(filled: Uint8Array, columns: number): number[] {
  const around = aroundIn(columns);
  let left = [...filled.keys()].filter((i) => filled[i] === 1);
  for (let pass = 0, idle = 0; idle < 2; pass++) {
    const peeled = left.filter((i) => {
      if (filled[i - 1] & filled[i + 1] & filled[i - columns] & filled[i + columns]) return false;
      const [n, ne, e, se, s, sw, w, nw] = around.map((step) => filled[i + step]);
      const runs = (~n & (ne | e)) + (~e & (se | s)) + (~s & (sw | w)) + (~w & (nw | n));
      const pairs = Math.min((nw | n) + (ne | e) + (se | s) + (sw | w), (n | ne) + (e | se) + (s | sw) + (w | nw));
      const isBehind = pass % 2 === 0 ? (s | sw | (1 - nw)) & w : (n | ne | (1 - se)) & e;
      return runs === 1 && pairs >= 2 && pairs <= 3 && isBehind === 0;
    });
    for (const i of peeled) filled[i] = 0;
    left = left.filter((i) => filled[i] === 1);
    idle = peeled.length > 0 ? 0 : idle + 1;
  }
  return left;
}

/** The centre lines of the filled samples of a grid. Each runs from an end or a fork to the next, or round a loop. */
export function centreLines(filled: Uint8Array, columns: number): number[][] {
  const samples = thin(filled, columns);
  const around = aroundIn(columns);
  // A slanted step beside two straight ones would make a fork of every bend.
  const neighboursOf = (i: number): number[] =>
    around.flatMap((step, k) =>
      filled[i + step] && (k % 2 === 0 || !(filled[i + around[k - 1]] || filled[i + around[(k + 1) % 8]]))
        ? [i + step]
        : [],
    );
  const links = new Map(samples.map((i) => [i, neighboursOf(i)]));
  const stops = new Set(samples.filter((i) => links.get(i)?.length !== 2));
  const lines: number[][] = [];
  for (const start of [...stops, ...samples]) {
    while (links.get(start)?.length) {
      const line = [start];
      do {
        const here = line[line.length - 1];
        const next = links.get(here)?.pop();
        if (next === undefined) break;
        links.set(next, links.get(next)?.filter((i) => i !== here) ?? []);
        line.push(next);
      } while (!stops.has(line[line.length - 1]));
      lines.push(line);
    }
  }
  return lines;
}

/** Douglas and Peucker's few points that keep within `tolerance` of a line. */
export function simplified(points: readonly Vec2[], tolerance: number): Vec2[] {
  const [first, last] = [points[0], points[points.length - 1]];
  const gaps = points.map(([x, z]) => distanceToSegment(x, z, first, last));
  const furthest = gaps.reduce((best, gap, i) => (gap > gaps[best] ? i : best), 0);
  if (gaps[furthest] <= tolerance) return [first, last];
  return [
    ...simplified(points.slice(0, furthest + 1), tolerance),
    ...simplified(points.slice(furthest), tolerance).slice(1),
  ];
}
