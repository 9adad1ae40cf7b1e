import type { Street } from "../format/cell.ts";
import { length2, type Vec2, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../level/layout.ts";
import { indexStreets } from "../level/streets.ts";

/** A sheet that lies on the ground, measured from the cell's origin. */
export interface Sheet {
  positions: number[];
  /** Metres on the sheet, for its pattern: along and across a street, or x and z. */
  uvs: number[];
  indices: number[];
}

type Site = Pick<Layout, "ground" | "origin">;

/** Metres between vertices, close enough to follow a terrain. */
const STEP = 2;
const MOST_STEPS = 200;
const CAP_SIDES = 12;
/** Where stretches overlap, this much height decides which one's pattern shows. */
const OVERLAP = 0.0006;
const HORIZON = 6_000;

const spread = (from: number, to: number, steps: number): number[] =>
  Array.from({ length: steps + 1 }, (_, i) => from + ((to - from) * i) / steps);

const stepped = (from: number, to: number, step = STEP, most = MOST_STEPS): number[] =>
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

const onGround = ({ ground, origin }: Site, x: number, z: number, sunk: number): Vec3 => [
  x - origin[0],
  ground(x, z) - origin[1] - sunk,
  z - origin[2],
];

/** Every point within `margin` of a street's edge: a band along each leg, with round ends. */
export function pavingSheet(streets: readonly Street[], margin: number, sunk: number, site: Site): Sheet {
  const sheet: Sheet = { positions: [], uvs: [], indices: [] };
  indexStreets(streets).items.forEach(({ a, b, street }, index) => {
    const length = length2(b[0] - a[0], b[1] - a[1]);
    const [dx, dz] = length > 0 ? [(b[0] - a[0]) / length, (b[1] - a[1]) / length] : [1, 0];
    const half = Math.max(street.width / 2 + margin, street.width / 4);
    const across = stepped(-half, half, STEP * 2, 8).map((v) => v / half);
    const row = (u: number, reach: number): Vec2[] => across.map((share) => [u, share * reach]);
    const cap = spread(0, Math.PI / 2, CAP_SIDES).slice(1);
    const rows = [
      ...cap.toReversed().map((angle) => row(-half * Math.sin(angle), half * Math.cos(angle))),
      ...stepped(0, length).map((u) => row(u, half)),
      ...cap.map((angle) => row(length + half * Math.sin(angle), half * Math.cos(angle))),
    ];
    const depth = sunk + (index % 5) * OVERLAP;
    addRows(sheet, rows, ([u, v]) => onGround(site, a[0] + dx * u - dz * v, a[1] + dz * u + dx * v, depth));
  });
  return sheet;
}

/** The ground out to the horizon: fine within `reach` of the origin, and ever coarser beyond. */
export function groundSheet(reach: number, sunk: number, site: Site): Sheet {
  const outer: number[] = [];
  for (let beyond = 20; beyond < HORIZON * 2; beyond *= 2) outer.push(reach + beyond);
  const lines = [...outer.map((at) => -at).reverse(), ...stepped(-reach, reach, STEP * 2, 64), ...outer];
  const sheet: Sheet = { positions: [], uvs: [], indices: [] };
  const rows = lines.map((x) => lines.map((z): Vec2 => [x, z]));
  addRows(sheet, rows, ([x, z]) => onGround(site, site.origin[0] + x, site.origin[2] + z, sunk));
  return sheet;
}
