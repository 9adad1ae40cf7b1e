// The pick is part of the file format: saved projects must keep getting the same cables, so a change to its
// results needs a new pick that cells opt in to. docs/stringing.md gives its rules.
import { combine, roll, rollBetween } from "../geometry/hash.ts";
import { boundsOfLine, PlanIndex } from "../geometry/planIndex.ts";
import { type Changes, changesBetween } from "../level/changes.ts";
import type { Layout } from "../level/layout.ts";
import type { Fixing, PlacedBuilding } from "../level/placeBuilding.ts";
import { CABLE_REACH, type Cable, makeCable, ROLL } from "./cable.ts";
import { findFault, LONGEST_CABLE } from "./checks.ts";
import { type Face, facesOf, mayJoin } from "./faces.ts";
import { linePairs } from "./lines.ts";
import { aimOf, findPartner } from "./partner.ts";
import { type Pick, type Proposal, Proposals } from "./proposals.ts";

const ATTEMPTS = 3;
const DROPS_SOUGHT = 2;
/** The share of service points that seek a span of their own, on a building that also has wall tops. */
const SERVICE_SPANS = 0.5;
const SEEKS_ROLL = 100;

/** The range of `mess` over which each kind of cable appears. */
const APPEARS = {
  alongStreet: [0.001, 0.002],
  line: [0.002, 0.003],
  handPlaced: [0.003, 0.01],
  drop: [0.01, 0.5],
  span: [0.01, 1],
} as const;

interface Round {
  layout: Layout;
  changes: Changes;
  number: number;
}

/**
 * Chooses the cables of a layout. It takes no state, and no `mess`: that only filters the result by threshold.
 * Given a later layout, it picks again only near what changed, with the result that a new picker would give.
 * A cable stays the same object for as long as nothing near it changes.
 */
export class Picker {
  private readonly seed: number;
  private readonly sagScale: number;
  private readonly proposals = new Proposals();
  private readonly faces = new Map<PlacedBuilding, Face[]>();
  private readonly sought = new Map<PlacedBuilding, Proposal[]>();
  private lines: Proposal[] = [];
  private last: Round | undefined;

  constructor(seed: number, sagScale: number) {
    this.seed = seed;
    this.sagScale = sagScale;
  }

  private checkedCable(p: Fixing, q: Fixing, alongStreet: boolean, layout: Layout): Cable {
    const cable = makeCable(p, q, this.seed);
    const tier = alongStreet ? "alongStreet" : cable.kind !== "line" && (p.own || q.own) ? "handPlaced" : cable.kind;
    cable.threshold = rollBetween(cable.hash, ROLL.threshold, APPEARS[tier][0], APPEARS[tier][1]);
    cable.fault = findFault(cable, layout, this.sagScale);
    return cable;
  }

  private propose(p: Fixing, q: Fixing, alongStreet: boolean, { layout, changes, number }: Round): Proposal {
    let proposal = this.proposals.between(p, q);
    if (!proposal) {
      proposal = {
        cable: this.checkedCable(p, q, alongStreet, layout),
        backers: 0,
        round: number,
        published: undefined,
      };
      this.proposals.add(proposal);
    } else if (proposal.round !== number && changes(boundsOfLine(p.at, q.at), CABLE_REACH)) {
      proposal.cable = this.checkedCable(p, q, alongStreet, layout);
      this.proposals.touch(proposal);
    }
    proposal.round = number;
    proposal.backers++;
    return proposal;
  }

  private withdraw(proposals: readonly Proposal[] = []): void {
    for (const proposal of proposals) if (--proposal.backers === 0) this.proposals.touch(proposal);
  }

  private seekFrom(building: PlacedBuilding, neighbours: readonly PlacedBuilding[], round: Round): Proposal[] {
    const { seed } = this;
    const made: Proposal[] = [];
    const own = this.faces.get(building) ?? [];
    const wanted = building.kind === "pole" ? DROPS_SOUGHT : 1;
    const hasWallTops = building.kind !== "pole" && own.some(({ kind }) => kind === "wallTop");
    const around: Face[] = [];
    for (const other of neighbours) if (other !== building) around.push(...(this.faces.get(other) ?? []));

    for (const face of own) {
      const inView = around.filter((other) => mayJoin(face, other));
      const waitsForDrop = hasWallTops && face.kind === "service";
      for (const fixing of face.fixings) {
        const hash = combine(seed, fixing.hash);
        if (waitsForDrop && !fixing.own && roll(hash, SEEKS_ROLL) >= SERVICE_SPANS) continue;
        const tried: Fixing[] = [];
        for (let attempt = 0, found = 0; found < wanted && attempt < ATTEMPTS * wanted; attempt++) {
          const partner = findPartner(fixing, aimOf(fixing, combine(hash, attempt)), inView, tried);
          if (!partner) break;
          tried.push(partner);
          const proposal = this.propose(fixing, partner, false, round);
          made.push(proposal);
          if (!proposal.cable.fault) found++;
        }
      }
    }
    return made;
  }

  pick(layout: Layout): Pick {
    const round = { layout, changes: changesBetween(this.last?.layout, layout), number: (this.last?.number ?? 0) + 1 };
    const isAffected = (building: PlacedBuilding): boolean => round.changes(building, LONGEST_CABLE + CABLE_REACH + 1);
    const stale = this.last?.layout.buildings.filter(isAffected) ?? [];
    const seekers = layout.buildings.filter((building) => building.kind !== "prop" && isAffected(building));
    const superseded = [this.lines, ...stale.map((building) => this.sought.get(building))];
    for (const building of stale) {
      this.sought.delete(building);
      this.faces.delete(building);
    }
    this.last = round;

    this.lines = linePairs(layout).map(({ ends, alongStreet }) => this.propose(ends[0], ends[1], alongStreet, round));
    for (const building of seekers) this.faces.set(building, facesOf(building, layout));
    const houses = new PlanIndex(layout.buildings.filter(({ kind }) => kind === "building"));
    for (const building of seekers) {
      this.sought.set(building, this.seekFrom(building, houses.near(building, LONGEST_CABLE + 1), round));
    }
    // Last, so that what is proposed again never looks withdrawn.
    for (const proposals of superseded) this.withdraw(proposals);
    return this.proposals.publish();
  }
}
