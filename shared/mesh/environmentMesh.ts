import type { Street } from "../format/cell.ts";
import { length2, type Vec2, type Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import type { Layout } from "../layout/layout.ts";
import { indexStreets, legsNear } from "../layout/streets.ts";

/** A sheet that lies on the ground, measured from the cell's origin. */
export interface Sheet {
  positions: number[];
  /** Metres on the sheet, for its pattern: along and across a street, or x and z. */
  uvs: number[];
  indices: number[];
}

type Site = Pick<Layout, "ground" | "origin">;

/** Metres past a street's edge. */
export const PAVEMENT_WIDTH = 2.8;
/** Metres between vertices. */
const [FLAT_STEP, TERRAIN_STEP] = [8, 1];
const MOST_STEPS = 200;
const CAP_SIDES = 12;
/** Sheets are stacked, with the road as layer 0, at ground level. Each lies this far under the one before. */
const LAYER_GAP = 0.004;
/** Where stretches overlap, this much height decides which one's pattern shows. */
const OVERLAP = 0.0006;
const HORIZON = 6_000;

const spread = (from: number, to: number, steps: number): number[] =>
  Array.from({ length: steps + 1 }, (_, i) => from + ((to - from) * i) / Math.max(1, steps));

const stepped = (from: number, to: number, step: number, most = MOST_STEPS): number[] =>
  spread(from, to, Math.min(most, Math.max(1, Math.ceil((to - from) / step))));

/** Rows of equal length become quads, which face up if the rows advance along u and each row along v. */
function addRows(sheet: Sheet, rows: Vec2[][], place: (uv: Vec2) => Vec3): void {
  rows.forEach((row, r) => {
    row.forEach((uv, c) => {
      const here = sheet.uvs.length / 2;
      sheet.uvs.push(...uv);
      sheet.positions.push(...place(uv));
      const behind = here - row.length;
      if (r > 0 && c > 0) sheet.indices.push(behind - 1, behind, here, behind - 1, here, here - 1);
    });
  });
}

const CHORDS: Vec2[] = [
  [1, 0],
  [0, 1],
  [0.7, 0.7],
  [0.7, -0.7],
];

/** How far a flat triangle of paving may miss the ground here. Layers need that much more room between them. */
function unevenness(ground: Ground, x: number, z: number): number {
  if (!ground.terrain) return 0;
  const here = ground(x, z);
  return Math.max(...CHORDS.map(([u, v]) => Math.abs(here - (ground(x + u, z + v) + ground(x - u, z - v)) / 2))) / 2;
}

const onGround = ({ ground, origin }: Site, x: number, z: number, sunk: number): Vec3 => [
  x - origin[0],
  ground(x, z) - origin[1] - sunk,
  z - origin[2],
];

/** Every point within `margin` of a street's edge: a band along each leg, with round ends. */
export function pavingSheet(streets: readonly Street[], margin: number, layer: number, site: Site): Sheet {
  const sheet: Sheet = { positions: [], uvs: [], indices: [] };
  const step = site.ground.terrain ? TERRAIN_STEP : FLAT_STEP;
  indexStreets(streets).items.forEach(({ a, b, street }, index) => {
    const length = length2(b[0] - a[0], b[1] - a[1]);
    const [dx, dz] = length > 0 ? [(b[0] - a[0]) / length, (b[1] - a[1]) / length] : [1, 0];
    const half = Math.max(street.width / 2 + margin, street.width / 4);
    const across = stepped(-half, half, step, 24).map((v) => v / half);
    const row = (u: number, reach: number): Vec2[] => across.map((share) => [u, share * reach]);
    const cap = spread(0, Math.PI / 2, CAP_SIDES).slice(1);
    const rows = [
      ...cap.toReversed().map((angle) => row(-half * Math.sin(angle), half * Math.cos(angle))),
      ...stepped(0, length, step).map((u) => row(u, half)),
      ...cap.map((angle) => row(length + half * Math.sin(angle), half * Math.cos(angle))),
    ];
    addRows(sheet, rows, ([u, v]) => {
      const [x, z] = [a[0] + dx * u - dz * v, a[1] + dz * u + dx * v];
      return onGround(site, x, z, layer * (LAYER_GAP + unevenness(site.ground, x, z)) + (index % 5) * OVERLAP);
    });
  });
  return sheet;
}

/** A terrain's own lines, with more between them or fewer if need be, or an even grid over flat ground. */
function innerLines({ ground: { terrain }, origin }: Site, axis: 0 | 1): number[] {
  if (!terrain) return stepped(-100, 100, FLAT_STEP * 2);
  const squares = (axis === 0 ? terrain.heights[0] : terrain.heights).length - 1;
  const cuts = Math.max(1, Math.min(Math.ceil(terrain.spacing / 2), Math.floor(MOST_STEPS / squares)));
  const from = terrain.origin[axis] - origin[axis * 2];
  return spread(from, from + squares * terrain.spacing, Math.min(MOST_STEPS, squares * cuts));
}

/** The ground, ever coarser out to the horizon, which lies beyond `reach` of the origin. */
export function groundSheet(streets: readonly Street[], reach: number, layer: number, site: Site): Sheet {
  const [xs, zs] = ([0, 1] as const).map((axis) => {
    const lines = innerLines(site, axis);
    for (let step = 2; lines[0] > -reach - HORIZON; step *= 2) lines.unshift(lines[0] - step);
    for (let step = 2; lines[lines.length - 1] < reach + HORIZON; step *= 2) lines.push(lines[lines.length - 1] + step);
    return lines;
  });
  const legs = indexStreets(streets);
  const sheet: Sheet = { positions: [], uvs: [], indices: [] };
  const rows = xs.map((x) => zs.map((z): Vec2 => [x, z]));
  addRows(sheet, rows, ([u, v]) => {
    const [x, z] = [site.origin[0] + u, site.origin[2] + v];
    const isPaved = legsNear(legs, [x, 0, z], PAVEMENT_WIDTH + TERRAIN_STEP * 2).length > 0;
    return onGround(site, x, z, layer * (LAYER_GAP + (isPaved ? unevenness(site.ground, x, z) : 0)));
  });
  return sheet;
}
