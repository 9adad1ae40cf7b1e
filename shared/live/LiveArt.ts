// Keeps the designer's art with cables that a game changes. The addon's live/live_art.gd does the same.
import { type ArtFits, type Instance, type Quaternion, rotationOf } from "../art/instances.ts";
import type { State } from "../format/cell.ts";
import {
  add,
  addScaled,
  clamp,
  cross,
  direction,
  distance,
  dot,
  scale,
  subtract,
  type Vec3,
} from "../geometry/vector.ts";
import type { Chain } from "../mesh/cableArt.ts";
import { onDemand } from "../util/memoizeLast.ts";
import type { CablePlay } from "./CablePlay.ts";
import { type LiveCable, NO_FLOOR, roomAt } from "./cable.ts";
import { DOWN_AFTER } from "./motion.ts";
import { hangingPiece, pointOf, pointsOf, type ShownPiece, swayWeight } from "./shownPiece.ts";

/** Models and chains, in the cell's coordinates. */
export interface Hung {
  instances: readonly Instance[];
  chains: readonly Chain[];
}

const UP: Vec3 = [0, 1, 0];
/** Metres that a piece which hangs by one end is taken to have round it. */
const LOOSE_ROOM = 0.5;
/** Radians that a model leans away from a cable which hangs straight down. */
const LEAST_LEAN = 0.6;

function turned(v: Vec3, [x, y, z, w]: Quaternion): Vec3 {
  const twice = scale(cross([x, y, z], v), 2);
  return add(addScaled(v, twice, w), cross([x, y, z], twice));
}

const jerkAt = ({ role, length }: ShownPiece, metres: number): number =>
  role === "tail" ? clamp(1 - (length - metres) / Math.min(2.5, length), 0, 1) ** 2 : 0;

function giveAt(piece: ShownPiece, metres: number, at: Vec3): Instance["give"] {
  const room = piece.role === "hang" ? roomAt(piece.room[0], metres / piece.length) : LOOSE_ROOM;
  return [swayWeight(piece, metres, at), 0.7 * room];
}

export class LiveArt {
  private readonly play: CablePlay;
  private readonly fits: ArtFits;
  /** By state, then by cable. Brackets have none. */
  private readonly exported: (state: State) => Map<string | undefined, { instances: Instance[]; chains: Chain[] }>;
  /** A cable gets new pieces whenever it changes. */
  private readonly settled = new WeakMap<ShownPiece[], Hung>();
  private drawn = { revision: -1, time: 0, isFalling: false };

  constructor(play: CablePlay, fits: ArtFits, hungIn: (state: State) => Hung) {
    this.play = play;
    this.fits = fits;
    this.exported = onDemand((state: State) => {
      const byCable: ReturnType<LiveArt["exported"]> = new Map();
      const of = (cable?: string) => byCable.get(cable) ?? byCable.set(cable, { instances: [], chains: [] }).get(cable);
      const { instances, chains } = hungIn(state);
      for (const instance of instances) of(instance.cable)?.instances.push(instance);
      for (const chain of chains) of(chain.cable)?.chains.push(chain);
      return byCable;
    });
  }

  /** All that hangs now, or undefined if that is what it gave last time. */
  changed(): Hung | undefined {
    const { play, drawn } = this;
    const { revision, time } = play;
    const isFalling = [...play.changes.keys()].some((cable) => this.isFalling(cable));
    const isMoved = time !== drawn.time && (isFalling || drawn.isFalling);
    if (revision === drawn.revision && !isMoved) return undefined;
    this.drawn = { revision, time, isFalling };
    const all = play.source.cables.map((cable) => this.hungOn(cable));
    const brackets = this.exported(play.state).get(undefined)?.instances ?? [];
    return {
      instances: [...brackets, ...all.flatMap(({ instances }) => instances)],
      chains: all.flatMap(({ chains }) => chains),
    };
  }

  private isFalling(cable: LiveCable): boolean {
    const age = this.play.time - (this.play.piecesOf(cable)[0].cutAt ?? Number.NEGATIVE_INFINITY);
    return age >= 0 && age < DOWN_AFTER;
  }

  private hungOn(cable: LiveCable): Hung {
    const { play, settled } = this;
    const cut = play.changes.get(cable)?.cut;
    const state = cut?.state ?? play.stateOf(cable);
    const given = this.exported(state).get(cable.id);
    if (!given) return { instances: [], chains: [] };
    const pieces = play.piecesOf(cable);
    const known = this.isFalling(cable) ? undefined : settled.get(pieces);
    if (known) return known;
    const falls = pieces[0].role !== "hang" && cable.shapeIn(state).pieces.length === 0;
    const placed = given.instances.map((each) => (falls ? this.fallen(each, cable) : this.unmoved(each, cable)));
    const hung = {
      instances: play.isPowered(cable) ? placed : placed.map((each) => ({ ...each, lit: false })),
      chains: this.chainsOf(cable, given.chains, falls),
    };
    if (!this.isFalling(cable)) settled.set(pieces, hung);
    return hung;
  }

  private unmoved(instance: Instance, cable: LiveCable): Instance {
    const [piece] = this.play.piecesOf(cable);
    const { origin } = this.play.source;
    // A stretch that was down already is dragged by its knot, and its models with it.
    const at = this.play.isPulled(cable)
      ? pointOf(...this.play.seatOf(cable, instance.along), 0)
      : subtract(instance.at, origin);
    const metres = piece.role === "hang" ? instance.along * piece.length : distance(at, piece.points[0]);
    return {
      ...instance,
      at: this.play.isPulled(cable) ? add(at, origin) : instance.at,
      give: giveAt(piece, metres, at),
    };
  }

  /** It stays where it was along its cable, and tips over as that comes down. */
  private fallen(instance: Instance, cable: LiveCable): Instance {
    const { play } = this;
    const { origin, styles } = play.source;
    const [piece, metres] = play.seatOf(cable, instance.along);
    const pointAt = (along: number, age: number): Vec3 => pointOf({ ...piece, cutAt: 0 }, along, age);
    const [start, rest, now] = [pointAt(metres, 0), pointAt(metres, DOWN_AFTER), pointOf(piece, metres, play.time)];
    const way = direction(pointAt(Math.max(0, metres - 0.1), DOWN_AFTER), pointAt(metres + 0.1, DOWN_AFTER));
    const size = instance.scale[1];
    // A stretch that fell with its knot may still be in the air.
    const isHeld = piece.role === "lie";
    const lowest = isHeld ? NO_FLOOR : piece.points[piece.points.length - 1][1];
    const height = rest[1] - Math.max(cable.heightBeneath(isHeld ? rest : start), lowest);
    const isLevel = Math.abs(way[1]) < 0.7 && metres > 0;
    const clear = Math.acos(clamp(height / (1.25 * size), 0, 1));
    const lean = !isLevel ? Math.max(LEAST_LEAN, clear) : isHeld ? clear : Math.PI / 2;
    const angle = lean * clamp(1 - distance(now, rest) / Math.max(distance(start, rest), 1e-3), 0, 1);

    const whole = hangingPiece(cable, play.shapeOf(cable).curve);
    const { a, b } = whole.curve;
    const run = scale(
      direction([a[0], 0, a[2]], [b[0], 0, b[2]], [1, 0, 0]),
      Math.floor(97 * instance.along) % 2 ? 1 : -1,
    );
    const tip: Quaternion = [...scale(run, Math.sin(angle / 2)), Math.cos(angle / 2)];
    const [x, y, z] = [[1, 0, 0] as Vec3, UP, [0, 0, 1] as Vec3].map((axis) =>
      turned(turned(axis, instance.rotation), tip),
    );
    const { width = 0, depth = 0 } = this.fits.get(instance.model) ?? {};
    const lift =
      (angle / (Math.PI / 2)) ** 8 * 0.5 * size * (Math.abs(dot(x, UP)) * width + Math.abs(dot(z, UP)) * depth);
    const offset = turned(
      subtract(subtract(instance.at, origin), pointOf(whole, instance.along * whole.length, 0)),
      tip,
    );
    const give = giveAt(piece, metres, now);
    return {
      ...instance,
      at: addScaled(add(add(origin, now), offset), UP, lift),
      rotation: rotationOf(x, y, z),
      sway: (give?.[0] ?? 0) * styles[cable.style].sway,
      jerk: jerkAt(piece, metres),
      give,
    };
  }

  private chainsOf(cable: LiveCable, given: readonly Chain[], falls: boolean): Chain[] {
    const { play } = this;
    const pieces = play.piecesOf(cable);
    if (!falls || given.length === 0) {
      const give = pieces[0].role === "hang" ? giveAt(pieces[0], pieces[0].length / 2, UP) : undefined;
      return given.map((chain) => ({ ...chain, give }));
    }
    const { sway } = play.source.styles[cable.style];
    return pieces.map((piece) => {
      let metres = 0;
      const points = pointsOf(piece, play.time).flatMap((point, i, line) => {
        metres += distance(line[Math.max(0, i - 1)], point);
        return [...add(point, play.source.origin), sway * swayWeight(piece, metres, point), jerkAt(piece, metres)];
      });
      return { ...given[0], points };
    });
  }
}
