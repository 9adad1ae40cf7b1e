import type { State } from "../format/cell.ts";
import { addScaled, clamp, magnitude, scale, type Vec3 } from "../geometry/vector.ts";
import type { Form } from "../stringing/states.ts";
import { didYouMean } from "../util/nearest.ts";
import { type LaidPiece, type LiveCable, type LiveCables, type LiveKnot, type LiveShape, roomAt } from "./cable.ts";
import { cutPieces } from "./cutting.ts";
import { BLAST_SECONDS, type Blast, CALM, MOST_BLASTS, pushAt, swingAt, type Wind } from "./motion.ts";
import { type Places, pulled } from "./pulled.ts";
import { hangingPiece, laidPiece, landsAfter, pointOf, type ShownPiece, swayWeight } from "./shownPiece.ts";

export interface Cut {
  /** The state that the cable was in, whose curve it falls from. */
  state: State;
  pieces: LaidPiece[];
  /** The play time from which it falls. Absent if it was at rest at once. */
  at?: number;
}

/** What a game has done to one cable. */
export interface CableChange {
  cut?: Cut;
  state?: State;
  unpowered?: boolean;
}

const MOST_LIFT = 0.12;
/** Metres that a piece which hangs by one end is taken to have round it. */
const LOOSE_ROOM = 0.5;

/** A live cell's cables as a game has left them. It draws nothing, and its points are measured from the origin. */
export class CablePlay {
  readonly source: LiveCables;
  readonly changes = new Map<LiveCable, CableChange>();
  /** The cables that must be drawn again. Whoever draws them empties it. */
  readonly stale = new Set<LiveCable>();
  /** It goes up with every change. */
  revision = 0;
  time = 0;
  wind: Wind = CALM;
  blasts: Blast[] = [];
  private shown: State;
  private readonly byId: Map<string, LiveCable>;
  /** By id: the cables that are tied to it. */
  private readonly tiedTo = new Map<string, LiveCable[]>();
  private readonly pieces = new Map<LiveCable, ShownPiece[]>();
  /** Each with the time at which its live end lands. */
  private readonly falling = new Map<LiveCable, number>();

  constructor(source: LiveCables, state: State) {
    this.source = source;
    this.shown = state;
    this.byId = new Map(source.cables.map((cable) => [cable.id, cable]));
    for (const cable of source.cables) {
      this.stale.add(cable);
      for (const knot of cable.knots ?? [])
        if (knot) this.tiedTo.set(knot.host, [...(this.tiedTo.get(knot.host) ?? []), cable]);
    }
  }

  get state(): State {
    return this.shown;
  }

  set state(state: State) {
    if (state === this.shown) return;
    this.shown = state;
    this.revision++;
    this.pieces.clear();
    for (const cable of this.source.cables) this.stale.add(cable);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  cable(id: string): LiveCable {
    const cable = this.byId.get(id);
    if (!cable) throw new Error(`The cell has no cable "${id}"${didYouMean(String(id), [...this.byId.keys()])}.`);
    return cable;
  }

  stateOf = (cable: LiveCable): State => this.changes.get(cable)?.state ?? this.shown;
  isCut = (cable: LiveCable): boolean => this.changes.get(cable)?.cut !== undefined;
  isPowered = (cable: LiveCable): boolean => !this.changes.get(cable)?.unpowered;
  /** Its shape before any cut. */
  shapeOf = (cable: LiveCable): LiveShape => cable.shapeIn(this.changes.get(cable)?.cut?.state ?? this.stateOf(cable));

  formOf(cable: LiveCable): Form {
    if (this.isCut(cable)) return "parted";
    const { form, pieces } = this.shapeOf(cable);
    return pieces.length === 0 && this.isPulled(cable) ? "lying" : form;
  }

  piecesOf(cable: LiveCable): ShownPiece[] {
    let found = this.pieces.get(cable);
    if (found) return found;
    const cut = this.changes.get(cable)?.cut;
    const { curve, pieces, ties } = this.shapeOf(cable);
    found = (cut?.pieces ?? pieces).map((piece) => laidPiece(cable, curve, piece, cut?.at));
    if (found.length === 0) found.push({ ...hangingPiece(cable, curve), ties });
    if (this.isPulled(cable)) found = this.withKnots(cable, found);
    this.pieces.set(cable, found);
    return found;
  }

  change(cable: LiveCable, change: CableChange): void {
    const changed = { ...this.changes.get(cable), ...change };
    if (changed.cut || changed.state || changed.unpowered) this.changes.set(cable, changed);
    else this.changes.delete(cable);
    if (changed.cut?.at === undefined) this.falling.delete(cable);
    this.revision++;
    this.touch(cable);
  }

  /** Gives false if it was cut already. `heightBeneath` asks the game's own physics, and may not know. */
  cut(cable: LiveCable, along: number, heightBeneath?: (point: Vec3) => number | undefined): boolean {
    if (!(along >= 0 && along <= 1)) throw new Error(`A cable is cut at 0 to 1 along it, not at ${along}.`);
    if (this.isCut(cable)) return false;
    const state = this.stateOf(cable);
    const shape = cable.shapeIn(state);
    const lift = this.liftOf(cable);
    const pieces = cutPieces(shape, along, lift, (point) => heightBeneath?.(point) ?? cable.heightBeneath(point));
    const falls = shape.pieces.length === 0 && !this.isPulled(cable);
    this.change(cable, { cut: { state, pieces, at: falls ? this.time : undefined } });
    if (falls) this.falling.set(cable, this.time + landsAfter(this.piecesOf(cable)[0]));
    return true;
  }

  blast(at: Vec3, radius: number, strength: number): void {
    const going = this.blasts.filter(({ time }) => this.time - time < BLAST_SECONDS);
    this.blasts = [...going, { at, radius, strength, time: this.time }].slice(-MOST_BLASTS);
  }

  /** Moves the clock, and gives the cables whose live ends have landed since it last moved. */
  advance(time: number): LiveCable[] {
    this.time = time;
    const landed: LiveCable[] = [];
    for (const [cable, landsAt] of this.falling) {
      if (time < landsAt && time >= (this.changes.get(cable)?.cut?.at ?? 0)) continue;
      this.falling.delete(cable);
      landed.push(cable);
    }
    return landed;
  }

  /** Where a piece is drawn, so many metres from its start: with sway, wind and blasts. */
  swayedPoint(cable: LiveCable, piece: ShownPiece, along: number): Vec3 {
    const { time } = this;
    const at = pointOf(piece, along, time);
    const weight = swayWeight(piece, along, at);
    if (weight === 0) return at;
    const phase = cable.look >>> 16;
    const room = piece.role === "hang" ? roomAt(piece.room[0], along / piece.length) : LOOSE_ROOM;
    const push = scale(pushAt(at, phase, time, this.wind, this.blasts), weight);
    const pushed = addScaled(at, push, Math.min(1, (0.7 * room) / Math.max(magnitude(push), 1e-6)));
    const { sway } = this.source.styles[cable.style];
    return addScaled(pushed, swingAt(phase, time), Math.min(weight * sway, Math.max(room, 0.06)));
  }

  /** Its pieces from its first end to its second. One that is turned starts at the second. */
  inOrder(cable: LiveCable): { piece: ShownPiece; isTurned: boolean }[] {
    const from = this.shapeOf(cable).curve.a;
    return this.piecesOf(cable)
      .map((piece) => ({ piece, isTurned: piece.curve.a !== from }))
      .sort((p, q) => Number(p.isTurned) - Number(q.isTurned));
  }

  /** A share of the way from its first end. On a parted cable, that is a share of what is left of it. */
  pointOn(cable: LiveCable, share: number): Vec3 {
    return this.swayedPoint(cable, ...this.seatOf(cable, share));
  }

  /** The piece that is at a share of a cable, and the metres from that piece's start. */
  seatOf(cable: LiveCable, share: number): [ShownPiece, number] {
    const pieces = this.inOrder(cable);
    let left = clamp(share, 0, 1) * pieces.reduce((sum, { piece }) => sum + piece.length, 0);
    while (pieces.length > 1 && left > pieces[0].piece.length) left -= pieces.shift()?.piece.length ?? 0;
    const [{ piece, isTurned }] = pieces;
    return [piece, isTurned ? Math.max(0, piece.length - left) : left];
  }

  private liftOf = ({ style }: LiveCable): number => Math.min(this.source.styles[style].radius + 0.01, MOST_LIFT);

  private touch(cable: LiveCable): void {
    this.pieces.delete(cable);
    this.stale.add(cable);
    for (const tied of this.tiedTo.get(cable.id) ?? []) this.touch(tied);
  }

  /** Whether a cut has moved a knot that it is tied by. */
  isPulled = ({ knots }: LiveCable): boolean => knots?.some(this.hasMoved) ?? false;

  private hasMoved = (knot: LiveKnot | undefined): boolean => {
    const host = knot && this.byId.get(knot.host);
    return host !== undefined && ((this.isCut(host) && this.shapeOf(host).form !== "parted") || this.isPulled(host));
  };

  private withKnots(cable: LiveCable, pieces: ShownPiece[]): ShownPiece[] {
    const seats = [0, 1].map((end) => {
      const knot = cable.knots?.[end];
      return knot && this.hasMoved(knot) ? this.seatOf(this.cable(knot.host), knot.along) : undefined;
    });
    const [first, second] = seats.map((seat) => seat && pointOf(...seat, Number.POSITIVE_INFINITY));
    const cuts = seats.flatMap((seat) => seat?.[0].cutAt ?? []);
    const floorAt = (point: Vec3): number => cable.heightBeneath(point) + this.liftOf(cable);
    return pieces.map((piece) => {
      const places: Places = piece.curve.a === this.shapeOf(cable).curve.a ? [first, second] : [second, first];
      return pulled(piece, places, cuts.length > 0 ? Math.min(...cuts) : undefined, floorAt);
    });
  }
}
