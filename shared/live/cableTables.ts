// The cables of a `.live.json`, as tables of numbers. docs/live.md describes each column.
import { STATES, type State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { type Catenary, curveWithBend } from "../geometry/catenary.ts";
import { add, distance, mix, snapped, type Vec2, type Vec3 } from "../geometry/vector.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { onDemand } from "../util/memoizeLast.ts";
import { times } from "../util/times.ts";
import { FORMS, type LaidPiece, type LiveCable, type LiveCables, type LiveShape, ROLES } from "./cable.ts";
import { floorProfile, heightInProfile } from "./floorProfile.ts";
import { type Packed, pack, unpack } from "./packing.ts";

/** Of live files and kits. Raise it when a released runtime could no longer read the tables, or a kit's texels. */
export const LIVE_VERSION = 1;

/** The numbers in a row of each table. */
export const TABLE_COLUMNS = {
  cables: 6,
  curves: 8,
  shapes: 4,
  pieces: 3,
  points: 3,
  floors: 2,
  brackets: 7,
  ties: 3,
  knots: 4,
};
type TableName = keyof typeof TABLE_COLUMNS;
export type CableTables = Record<TableName, Packed>;

/** These hold floats, which Godot takes as vectors without a loop. The others hold integers. */
const arrayOf = (name: TableName) => (name === "curves" || name === "points" ? Float32Array : Int32Array);
const NAMES = Object.keys(TABLE_COLUMNS) as TableName[];
const eachTable = <Value>(make: (name: TableName) => Value): Record<TableName, Value> =>
  Object.fromEntries(NAMES.map((name) => [name, make(name)])) as Record<TableName, Value>;

const MILLION = 1e6;
const millimetres = (metres: number): number => Math.round(metres * 1000);
/** To about a millimetre. */
const snappedPoint = (point: Vec3): number[] => point.map((value) => snapped(value, 1024));
/** Metres. A point that is this near to the line between its neighbours is not stored. */
const NEEDLESS = 0.001;

function withoutNeedless(points: readonly Vec3[]): Vec3[] {
  const kept = [points[0]];
  for (let i = 1; i < points.length - 1; i++) {
    const [before, here, after] = [kept[kept.length - 1], points[i], points[i + 1]];
    const share = distance(before, here) / (distance(before, here) + distance(here, after) || 1);
    if (distance(mix(before, after, share), here) > NEEDLESS) kept.push(here);
  }
  return [...kept, points[points.length - 1]];
}

export function packCables({ origin, cables, brackets }: LiveCables, obstacles: Obstacles<unknown>): CableTables {
  const tables = eachTable((): number[] => []);
  const rowsIn = (name: TableName): number => tables[name].length / TABLE_COLUMNS[name];

  function addPiece({ role, points }: LaidPiece): void {
    const kept = withoutNeedless(points).map(snappedPoint);
    tables.pieces.push(ROLES.indexOf(role), rowsIn("points"), kept.length);
    for (const [i, point] of kept.entries())
      tables.points.push(...point.map((value, axis) => value - (kept[i - 1]?.[axis] ?? 0)));
  }

  const places = new Map(cables.map(({ id }, index) => [id, index]));
  for (const [index, { look, style, room, knots = [], shapeIn }] of cables.entries()) {
    for (const [end, knot] of knots.entries()) {
      const host = knot && places.get(knot.host);
      if (knot && host !== undefined) tables.knots.push(index, end, host, Math.round(knot.along * MILLION));
    }
    const lowest = shapeIn("broken").curve;
    const floor = floorProfile({ ...lowest, a: add(lowest.a, origin), b: add(lowest.b, origin) }, obstacles);
    tables.cables.push(look | 0, style, ...room, rowsIn("floors"), floor.length);
    for (const [along, height] of floor) tables.floors.push(millimetres(along), millimetres(height - origin[1]));
    // A tail and its stub are the same when broken and when fallen.
    const firstPieceOf = onDemand((_pieces: string) => rowsIn("pieces"));
    for (const state of STATES) {
      const { form, curve, pieces, rank, ties } = shapeIn(state);
      if (ties) tables.ties.push(rowsIn("shapes"), ...ties.map(millimetres));
      const first = pieces.length > 0 ? firstPieceOf(JSON.stringify(pieces)) : 0;
      if (first === rowsIn("pieces")) pieces.forEach(addPiece);
      tables.curves.push(...snappedPoint(curve.a), snapped(curve.k, 2 ** 20), ...snappedPoint(curve.b), 0);
      tables.shapes.push(FORMS.indexOf(form), first, pieces.length, Math.round(rank * MILLION));
    }
  }
  for (const { style, root, at } of brackets) {
    // In tenths of a millimetre, since a short bracket's direction comes from these.
    const back = root.map((value, axis) => Math.round((value - at[axis]) * 10_000));
    tables.brackets.push(style, ...at.map(millimetres), ...back);
  }
  return eachTable((name) => pack(new (arrayOf(name))(tables[name])));
}

export function unpackCables(packed: CableTables, ids: readonly string[], styles: Style[], origin: Vec3): LiveCables {
  const tables = eachTable((name) => new (arrayOf(name))(unpack(packed[name], `its table "${name}"`)));
  const rowsIn = (name: TableName): number => tables[name].length / TABLE_COLUMNS[name];
  const row = (name: TableName, index: number): Int32Array | Float32Array =>
    tables[name].subarray(index * TABLE_COLUMNS[name], (index + 1) * TABLE_COLUMNS[name]);
  const pointIn = (numbers: ArrayLike<number>, at: number, per = 1000): Vec3 => [
    numbers[at] / per,
    numbers[at + 1] / per,
    numbers[at + 2] / per,
  ];
  if (
    rowsIn("cables") !== ids.length ||
    [rowsIn("shapes"), rowsIn("curves")].some((rows) => rows !== STATES.length * ids.length) ||
    ids.some((_, index) => !styles[row("cables", index)[1]])
  )
    throw new Error("its tables do not match its cables and styles; export it again");

  function pieceAt(index: number): LaidPiece {
    const [role, first, count] = row("pieces", index);
    let at: Vec3 = [0, 0, 0];
    const points = times(count, (i) => {
      at = add(at, pointIn(tables.points, 3 * (first + i), 1));
      return at;
    });
    return { role: ROLES[role] as LaidPiece["role"], points };
  }

  const ties = new Map(
    times(rowsIn("ties"), (i) => row("ties", i)).map(([shape, a, b]) => [
      shape,
      { ties: [a / 1000, b / 1000] as Vec2 },
    ]),
  );

  function shapeOf(cable: number, state: State): LiveShape {
    const index = STATES.length * cable + STATES.indexOf(state);
    const [form, first, count, rank] = row("shapes", index);
    const ends = row("curves", index);
    const curve: Catenary = curveWithBend(pointIn(ends, 0, 1), pointIn(ends, 4, 1), ends[3]);
    return {
      form: FORMS[form],
      curve,
      pieces: times(count, (i) => pieceAt(first + i)),
      rank: rank / MILLION,
      ...ties.get(index),
    };
  }

  const cables = ids.map((id, index): LiveCable => {
    const [look, style, around, below, firstFloor, floors] = row("cables", index);
    const shapeIn = onDemand((state: State) => shapeOf(index, state));
    const floor = times(floors, (i) => Array.from(row("floors", firstFloor + i), (value) => value / 1000) as Vec2);
    const heightBeneath = (point: Vec3): number => heightInProfile(floor, shapeIn("broken").curve.a, point);
    return { id, look: look >>> 0, style, room: [around, below], shapeIn, heightBeneath };
  });
  for (const [index, end, host, along] of times(rowsIn("knots"), (i) => row("knots", i))) {
    cables[index].knots ??= [undefined, undefined];
    cables[index].knots[end] = { host: ids[host], along: along / MILLION };
  }
  const brackets = times(rowsIn("brackets"), (index) => {
    const bracket = row("brackets", index);
    const at = pointIn(bracket, 1);
    return { style: bracket[0], at, root: add(at, pointIn(bracket, 4, 10_000)) };
  });
  return { origin, styles, cables, brackets };
}
