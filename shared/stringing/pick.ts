// The pick is part of the file format: saved projects must keep getting the same cables, so a change to its
// results needs a new pick that cells opt in to. docs/stringing.md gives its rules.

import { combine, roll, rollBetween } from "../geometry/hash.ts";
import { boundsOfLine, type PlanBounds } from "../geometry/planIndex.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { BuildingIndex } from "../layout/buildingIndex.ts";
import { changesBetween, nearAnyOf } from "../layout/changes.ts";
import type { Layout } from "../layout/layout.ts";
import type { Fixing, PlacedBuilding } from "../layout/placeBuilding.ts";
import { differences } from "../util/differences.ts";
import type { Steps } from "../util/steps.ts";
import { CABLE_REACH, type Cable, kindBetween, makeCable, ROLL } from "./cable.ts";
import { findFault, searchReach } from "./checks.ts";
import { CrowdedFixings, MOST_BUILDINGS_A_SQUARE } from "./crowdedFixings.ts";
import { type Face, facesOf, mayJoin } from "./faces.ts";
import { linesFrom } from "./lines.ts";
import { aimOf, findPartner } from "./partner.ts";
import { type Proposal, Proposals } from "./proposals.ts";
import { type CablesBySquare, crowdTest } from "./squares.ts";

const ATTEMPTS = 3;
/** On a real surface: partners that are tried, and those more that may be passed over for being out of sight. */
const MOUNTED_ATTEMPTS = 4;
const MOST_UNSEEN = 4;
const DROPS_SOUGHT = 2;
/** The share of service points that seek a span of their own, on a building that also has wall tops. */
const SERVICE_SPANS = 0.5;
/** Among boxes. A fixing among triangles takes a step by itself. */
const FIXINGS_A_STEP = 16;
const SEEKS_ROLL = 100;

/** The range of `mess` over which each kind of cable appears. */
const APPEARS = {
  alongStreet: [0.001, 0.002],
  line: [0.002, 0.003],
  handPlaced: [0.003, 0.01],
  drop: [0.01, 0.5],
  span: [0.01, 1],
} as const;

/** An edit further than this many metres from a building cannot change what it proposes. */
const seekerReach = (layout: Layout): number => searchReach(layout) + CABLE_REACH + 1;

interface Round {
  layout: Layout;
  buildings: BuildingIndex<PlacedBuilding>;
  /** Whether a cable's surroundings may have changed since the last pick that was finished. */
  isUnsettled: (bounds: PlanBounds) => boolean;
  number: number;
  isCrowded: (at: Vec3) => boolean;
  /** Made when a crowded building first needs it. */
  crowd?: CrowdedFixings;
}

/**
 * Chooses the cables of a layout. It takes no state, and no `mess`: that only filters the result by threshold.
 * Given a later layout, it picks again only near what changed, with the result that a new picker would give, even if
 * the last pick was left half done. A cable stays the same object for as long as nothing near it changes.
 */
export class Picker {
  private readonly seed: number;
  private readonly sagScale: number;
  private readonly proposals = new Proposals();
  private readonly faces = new Map<PlacedBuilding, Face[]>();
  private readonly sought = new Map<PlacedBuilding, Proposal[]>();
  private readonly waiting = new Set<PlacedBuilding>();
  private superseded: Proposal[][] = [];
  private unsettled: PlanBounds[] = [];
  private last: Round | undefined;

  constructor(seed: number, sagScale: number) {
    this.seed = seed;
    this.sagScale = sagScale;
  }

  private checkedCable(p: Fixing, q: Fixing, alongStreet: boolean, layout: Layout): Cable {
    const cable = makeCable(p, q, this.seed);
    const kind = kindBetween(p, q);
    const tier = alongStreet ? "alongStreet" : kind !== "line" && (p.own || q.own) ? "handPlaced" : kind;
    cable.threshold = rollBetween(cable.hash, ROLL.threshold, APPEARS[tier][0], APPEARS[tier][1]);
    cable.fault = findFault(cable, layout, this.sagScale);
    return cable;
  }

  private propose(p: Fixing, q: Fixing, alongStreet: boolean, { layout, isUnsettled, number }: Round): Proposal {
    let proposal = this.proposals.between(p, q);
    if (!proposal) {
      const cable = this.checkedCable(p, q, alongStreet, layout);
      proposal = { cable, alongStreet, backers: 0, round: number, published: undefined };
      this.proposals.add(proposal);
    } else if (
      proposal.round !== number &&
      (proposal.alongStreet !== alongStreet || isUnsettled(boundsOfLine(p.at, q.at)))
    ) {
      proposal.cable = this.checkedCable(p, q, alongStreet, layout);
      proposal.alongStreet = alongStreet;
      this.proposals.touch(proposal);
    }
    proposal.round = number;
    proposal.backers++;
    return proposal;
  }

  private facesOn(building: PlacedBuilding, layout: Layout): Face[] {
    const faces = this.faces.get(building) ?? facesOf(building, layout);
    this.faces.set(building, faces);
    return faces;
  }

  private crowdOf(round: Round): CrowdedFixings {
    const { layout } = round;
    round.crowd ??= new CrowdedFixings(
      layout.buildings.flatMap((building) => (building.kind === "building" ? this.facesOn(building, layout) : [])),
    );
    return round.crowd;
  }

  /** It pauses after every few fixings. If it is dropped there, the next pick withdraws what it has proposed. */
  private *seekFrom(building: PlacedBuilding, round: Round, done: number): Steps<Proposal[]> {
    const { seed } = this;
    const crowd = round.isCrowded(building.frame.at) ? this.crowdOf(round) : undefined;
    const longest = searchReach(round.layout);
    const neighbours = crowd && building.kind !== "pole" ? [] : round.buildings.near(building, longest + 1);
    const lines = building.kind === "pole" ? linesFrom(building, neighbours, round.layout) : [];
    const made = lines.map(({ ends, alongStreet }) => this.propose(ends[0], ends[1], alongStreet, round));
    this.superseded.push(made);
    const own = this.facesOn(building, round.layout);
    const wanted = building.kind === "pole" ? DROPS_SOUGHT : 1;
    const hasWallTops = building.kind !== "pole" && own.some(({ kind }) => kind === "wallTop");
    const around: Face[] = [];
    for (const other of crowd ? [] : neighbours) {
      if (other.kind !== "building") continue;
      // A structure with real surfaces may be joined to itself, as across a courtyard.
      if (other !== building) around.push(...this.facesOn(other, round.layout));
      else around.push(...own.filter(({ isMounted }) => isMounted));
    }

    let sought = 0;
    for (const face of own) {
      const inView = around.filter((other) => other !== face && mayJoin(face, other, longest));
      const waitsForDrop = hasWallTops && face.kind === "service";
      for (const fixing of face.fixings) {
        const hash = combine(seed, fixing.hash);
        if (waitsForDrop && !fixing.own && roll(hash, SEEKS_ROLL) >= SERVICE_SPANS) continue;
        if (++sought % (face.isMounted ? 1 : FIXINGS_A_STEP) === 0) yield done;
        const tried: Fixing[] = [];
        let unseen = 0;
        const attempts = (face.isMounted ? MOUNTED_ATTEMPTS : ATTEMPTS) * wanted;
        for (let attempt = 0, found = 0; found < wanted && attempt - unseen < attempts; attempt++) {
          const aim = aimOf(fixing, combine(hash, attempt));
          const partner = crowd
            ? crowd.findPartner(fixing, face, aim, tried, longest)
            : findPartner(fixing, aim, inView, tried, longest);
          if (!partner) break;
          tried.push(partner);
          if (face.isMounted && unseen < MOST_UNSEEN && round.layout.obstacles.cast(fixing.at, partner.at)) {
            unseen++;
            continue;
          }
          const proposal = this.propose(fixing, partner, false, round);
          made.push(proposal);
          if (!proposal.cable.fault) found++;
        }
      }
    }
    this.superseded.splice(this.superseded.lastIndexOf(made), 1);
    return made;
  }

  private forget(building: PlacedBuilding): void {
    const proposals = this.sought.get(building);
    if (proposals) this.superseded.push(proposals);
    this.sought.delete(building);
    this.faces.delete(building);
    this.waiting.delete(building);
  }

  /** Marks the buildings near a change, so that they propose their cables again. */
  private beginRound(layout: Layout): Round {
    const { last } = this;
    const changes = changesBetween(last?.layout, layout);
    const buildings = new BuildingIndex(layout.buildings, (building) => [building], last?.buildings);
    for (const building of differences(last?.layout.buildings ?? [], layout.buildings).removed) this.forget(building);
    for (const building of new Set(changes.flatMap((place) => buildings.near(place, seekerReach(layout))))) {
      this.forget(building);
      if (building.kind !== "prop" && building.source.line === undefined) this.waiting.add(building);
    }
    this.unsettled = [...this.unsettled, ...changes];
    const isUnsettled = nearAnyOf(this.unsettled, CABLE_REACH);
    const isCrowded = crowdTest(buildings, MOST_BUILDINGS_A_SQUARE);
    return { layout, buildings, isUnsettled, isCrowded, number: (last?.number ?? 0) + 1 };
  }

  *pick(layout: Layout): Steps<CablesBySquare> {
    const round = this.last?.layout === layout ? this.last : this.beginRound(layout);
    this.last = round;
    const total = this.waiting.size;
    for (const building of this.waiting) {
      this.sought.set(building, yield* this.seekFrom(building, round, 1 - this.waiting.size / total));
      this.waiting.delete(building);
      yield 1 - this.waiting.size / total;
    }
    // This is done last, so that a cable that is proposed again is never treated as withdrawn.
    for (const proposals of this.superseded) {
      for (const proposal of proposals) if (--proposal.backers === 0) this.proposals.touch(proposal);
    }
    this.superseded = [];
    this.unsettled = [];
    return this.proposals.publish();
  }
}
