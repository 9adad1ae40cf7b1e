import { add } from "../geometry/vector.ts";
import { type LiveEnd, MOST_LIGHTS } from "../shapes/liveEnds.ts";
import type { CablePlay } from "./CablePlay.ts";
import { SETTLED_AFTER } from "./motion.ts";
import { pointOf, type ShownPiece } from "./shownPiece.ts";

/** The ends that spark in a live cell, in the cell's coordinates. It lists them again only when a cable has changed. */
export class LiveEndList {
  private readonly play: CablePlay;
  private listed = -1;
  private all: LiveEnd[] = [];
  private lit: LiveEnd[] = [];
  /** Those that a cut has let fall, each with the age that it was last placed for. */
  private cut: { end: LiveEnd; tail: ShownPiece; age?: number }[] = [];

  constructor(play: CablePlay) {
    this.play = play;
  }

  /** In the order of the cables. */
  get ends(): readonly LiveEnd[] {
    this.refresh();
    return this.all;
  }

  /** Those that have the cell's own lights: the latest cuts, and then the editor's choice. */
  get lights(): readonly LiveEnd[] {
    this.refresh();
    return this.lit;
  }

  private refresh(): void {
    const { time, source, revision } = this.play;
    if (revision !== this.listed) this.list();
    for (const each of this.cut) {
      const { end, tail } = each;
      const age = Math.min(SETTLED_AFTER, time - (tail.cutAt ?? 0));
      if (age !== each.age) end.at = add(pointOf(tail, tail.length, time), source.origin);
      each.age = age;
    }
  }

  private list(): void {
    const { play } = this;
    this.listed = play.revision;
    this.cut = [];
    const order = new Map([...play.changes.keys()].map((cable, index) => [cable, index]));
    const ranked = play.source.cables.flatMap((cable) => {
      const tail = play.isPowered(cable) && play.piecesOf(cable).find(({ role }) => role === "tail");
      if (!tail) return [];
      const at = add(tail.points[tail.points.length - 1], play.source.origin);
      const end = { cable: cable.id, at, phase: cable.look >>> 16, light: false };
      if (tail.cutAt !== undefined) this.cut.push({ end, tail });
      return { end, rank: play.isCut(cable) ? -1 - (order.get(cable) ?? 0) : cable.shapeIn(play.stateOf(cable)).rank };
    });
    this.all = ranked.map(({ end }) => end);
    this.lit = ranked
      .sort((p, q) => p.rank - q.rank)
      .slice(0, MOST_LIGHTS)
      .map(({ end }) => Object.assign(end, { light: true }));
  }
}
