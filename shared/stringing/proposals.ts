import type { Fixing } from "../layout/placeBuilding.ts";
import type { Cable } from "./cable.ts";
import { amendSquares, type CablesBySquare } from "./squares.ts";

const CAPACITY = { wall: 3, pole: 4 } as const;

export interface Proposal {
  cable: Cable;
  /** It joins two poles of one street. */
  alongStreet: boolean;
  /** How many fixings proposed this cable. Both of its ends may have. */
  backers: number;
  /** The round in which its cable was last known to be up to date. */
  round: number;
  /** What this proposal has added to the pick's results. */
  published: Cable | undefined;
}

const outranks = (p: Cable, q: Cable): boolean =>
  p.threshold < q.threshold || (p.threshold === q.threshold && p.id < q.id);

/** `push` would reserve 16 spare slots, which wastes memory at every fixing of a town. */
function plus(list: Proposal[] | undefined, proposal: Proposal): Proposal[] {
  if (!list) return [proposal];
  if (list.length === 1) return [list[0], proposal];
  if (list.length < 16) return list.length === 2 ? [list[0], list[1], proposal] : list.concat([proposal]);
  list.push(proposal);
  return list;
}

/** The proposals at each fixing, and which of them stand. Only fixings whose proposals changed are judged again. */
export class Proposals {
  private readonly held = new Map<Fixing, Proposal[]>();
  private readonly touched = new Set<Fixing>();
  private pick: CablesBySquare = new Map();

  between(p: Fixing, q: Fixing): Proposal | undefined {
    return this.held.get(p)?.find(({ cable }) => cable.from === q || cable.to === q);
  }

  add(proposal: Proposal): void {
    const { from, to } = proposal.cable;
    this.held.set(from, plus(this.held.get(from), proposal));
    this.held.set(to, plus(this.held.get(to), proposal));
    this.touch(proposal);
  }

  /** Records that a proposal has a new cable, or that no fixing proposes it any longer. */
  touch({ cable }: Proposal): void {
    this.touched.add(cable.from).add(cable.to);
  }

  /**
   * A proposal that is refused at its other end still counts here: giving its place to the next would let one edit
   * ripple across the whole cell.
   */
  private hasRoom(fixing: Fixing, cable: Cable): boolean {
    let room: number = fixing.owner.kind === "pole" ? CAPACITY.pole : CAPACITY.wall;
    for (const other of this.held.get(fixing) ?? []) {
      if (other.backers > 0 && !other.cable.fault && outranks(other.cable, cable) && --room === 0) return false;
    }
    return true;
  }

  /** Every cable that any `mess` could string, and every one that was tried and dropped. */
  publish(): CablesBySquare {
    const [removed, added]: Cable[][] = [[], []];
    for (const fixing of this.touched) {
      const proposals = this.held.get(fixing) ?? [];
      let anyLapsed = false;
      for (const proposal of proposals) {
        const { cable, backers, published } = proposal;
        const stands =
          backers > 0 && (cable.fault || (this.hasRoom(cable.from, cable) && this.hasRoom(cable.to, cable)));
        proposal.published = stands ? cable : undefined;
        anyLapsed ||= backers === 0;
        if (proposal.published === published) continue;
        if (published) removed.push(published);
        if (stands) added.push(cable);
      }
      const kept = anyLapsed ? proposals.filter(({ backers }) => backers > 0) : proposals;
      if (kept.length === 0) this.held.delete(fixing);
      else if (anyLapsed) this.held.set(fixing, kept);
    }
    this.touched.clear();
    this.pick = amendSquares(this.pick, { removed, added });
    return this.pick;
  }
}
