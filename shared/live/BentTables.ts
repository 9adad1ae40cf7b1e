// What the live shader draws from. Each section of each piece is a record of six texels:
//   (start, bend) (end, first slope) (kit piece, metres before it, its metres, the piece's metres)
//   (first point, points, role, time of the cut) (look's high half, low half, power, seconds to land)
//   (room round it, room below, height of the start, height of the end), where a hanging piece has its ties' sway for those
//   and a lying one has the length of its curve for the first
// A point is (x, y, z, metres from the start), and an instance is (record, chunk), where sprites count down from -1.
import { curveLength } from "../geometry/catenary.ts";
import { distance, planDistance } from "../geometry/vector.ts";
import { type LiveBracket, type LiveCable, ROLES } from "./cable.ts";
import { fitPiece, type Kit, type KitPiece, type KitSet, LONGEST_STUB, PASSES, TEXTURE_WIDTH } from "./kit.ts";
import { hangsFree, landsAfter, type ShownPiece } from "./shownPiece.ts";

/** The time of the cut of a piece that is at rest. */
const LONG_AGO = -1e9;

/** Texels that are only ever added to. */
export class Texels {
  numbers: Float32Array<ArrayBuffer> = new Float32Array(4 * TEXTURE_WIDTH);
  count = 0;

  add(x: number, y: number, z = 0, w = 0): void {
    const at = 4 * this.count++;
    if (at === this.numbers.length) {
      const old = this.numbers;
      this.numbers = new Float32Array(2 * old.length);
      this.numbers.set(old);
    }
    const { numbers } = this;
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = z;
    numbers[at + 3] = w;
  }
}

function setOf({ role, length }: ShownPiece): KitSet {
  if (role === "hang" || role === "hug") return role;
  return role === "stub" && length <= LONGEST_STUB ? "stub" : "down";
}

export class BentTables {
  readonly cables = new Texels();
  /** For each style, for each of `PASSES`. */
  readonly instances: Texels[][];
  private readonly kits: readonly Kit[];
  private readonly records = new Map<LiveCable, number[]>();
  private added = 0;
  private removed = 0;

  constructor(kits: readonly Kit[]) {
    this.kits = kits;
    this.instances = kits.map(() => PASSES.map(() => new Texels()));
  }

  /** So much has been replaced that it is worth starting again. */
  get isWasteful(): boolean {
    return this.removed > Math.max(64, this.added / 2);
  }

  clear(): void {
    for (const texels of [this.cables, ...this.instances.flat()]) texels.count = 0;
    this.records.clear();
    this.added = 0;
    this.removed = 0;
  }

  addBracket({ style, root, at }: LiveBracket): void {
    const set = at[1] - root[1] > planDistance(root, at) ? "post" : "bracket";
    const { piece } = fitPiece(this.kits[style], set, 0);
    const { cables } = this;
    const length = distance(root, at);
    this.addInstances(style, piece, false);
    cables.add(...root);
    cables.add(...at);
    cables.add(piece.address, 0, length, length);
    cables.add(0, 0, ROLES.indexOf("bracket"));
    cables.add(0, 0);
    cables.add(0, 0);
  }

  /** Draws a cable as these pieces, in place of any that it had. */
  show(cable: LiveCable, pieces: readonly ShownPiece[], powered: boolean): void {
    for (const record of this.records.get(cable) ?? []) {
      this.cables.numbers[4 * (record + 2)] = 0;
      this.removed++;
    }
    const records = pieces.flatMap((piece) => this.addPiece(cable, piece, powered));
    this.records.set(cable, records);
    this.added += records.length;
  }

  private addPiece({ look, style }: LiveCable, shown: ShownPiece, powered: boolean): number[] {
    const { role, curve, points, length, room, cutAt } = shown;
    const { cables } = this;
    const firstPoint = cables.count;
    let walked = 0;
    for (const [i, point] of points.entries()) {
      if (i > 0) walked += distance(points[i - 1], point);
      cables.add(...point, walked);
    }
    const top = role === "lie" ? curveLength(curve) : (points[0]?.[1] ?? 0);
    const bottom = role === "hang" || hangsFree(shown) ? top : points[points.length - 1][1];
    const { piece, sections } = fitPiece(this.kits[style], setOf(shown), length);
    return Array.from({ length: sections }, (_, section) => {
      const record = cables.count;
      this.addInstances(style, piece, role !== "lie" && role !== "hug");
      cables.add(...curve.a, curve.k);
      cables.add(...curve.b, Math.sinh(curve.u - curve.k));
      cables.add(piece.address, (length * section) / sections, length / sections, length);
      cables.add(firstPoint, points.length, ROLES.indexOf(role), cutAt ?? LONG_AGO);
      cables.add(look >>> 16, look & 0xffff, Number(powered), cutAt === undefined ? 0 : landsAfter(shown));
      cables.add(...room, ...(shown.ties ?? ([top, bottom] as const)));
      return record;
    });
  }

  /** For the record that is added next. */
  private addInstances(style: number, { chunks }: KitPiece, withSprites: boolean): void {
    const [core, detail, sprites] = this.instances[style];
    const record = this.cables.count;
    for (let i = 0; i < chunks[0] + chunks[1]; i++) (i < chunks[0] ? core : detail).add(record, i);
    for (let i = 0; withSprites && i < chunks[2]; i++) sprites.add(record, -1 - i);
  }
}
