// The pick is part of the file format: saved projects must keep getting the same cables, so a change to its
// results needs a new pick that cells opt in to. docs/stringing.md gives its rules.
import { combine, roll, rollBetween } from "../geometry/hash.ts";
import { PlanIndex } from "../geometry/planIndex.ts";
import type { Layout } from "../level/layout.ts";
import type { Fixing } from "../level/placeBuilding.ts";
import { type Cable, makeCable, ROLL } from "./cable.ts";
import { findFault, LONGEST_CABLE } from "./checks.ts";
import { type Face, facesOf, mayLookAt } from "./faces.ts";
import { linePairs } from "./lines.ts";
import { aimOf, findPartner } from "./partner.ts";

/** Every cable that any `mess` could string, sorted by threshold, and every one that was tried and dropped. */
export interface Pick {
  cables: Cable[];
  dropped: Cable[];
}

const ATTEMPTS = 3;
const DROPS_SOUGHT = 2;
const CAPACITY = { wall: 3, pole: 4 } as const;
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

class Proposals {
  readonly passed: Cable[] = [];
  readonly dropped: Cable[] = [];
  private readonly seen = new Map<string, Cable>();
  private readonly layout: Layout;
  private readonly seed: number;
  private readonly sagScale: number;

  constructor(layout: Layout, seed: number, sagScale: number) {
    this.layout = layout;
    this.seed = seed;
    this.sagScale = sagScale;
  }

  /** Whether a cable can hang between the two. */
  propose(p: Fixing, q: Fixing, alongStreet = false): boolean {
    const cable = makeCable(p, q, this.seed);
    const twin = this.seen.get(cable.id);
    if (twin) return !twin.fault;
    this.seen.set(cable.id, cable);
    const tier = alongStreet ? "alongStreet" : cable.kind !== "line" && (p.own || q.own) ? "handPlaced" : cable.kind;
    cable.threshold = rollBetween(cable.hash, ROLL.threshold, APPEARS[tier][0], APPEARS[tier][1]);
    cable.fault = findFault(cable, this.layout, this.sagScale);
    (cable.fault ? this.dropped : this.passed).push(cable);
    return !cable.fault;
  }

  seek(fixing: Fixing, wanted: number, faces: readonly Face[]): void {
    const tried: Fixing[] = [];
    for (let attempt = 0, found = 0; found < wanted && attempt < ATTEMPTS * wanted; attempt++) {
      const partner = findPartner(fixing, aimOf(fixing, this.seed, attempt), faces, tried);
      if (!partner) return;
      tried.push(partner);
      if (this.propose(fixing, partner)) found++;
    }
  }
}

const byThreshold = (p: Cable, q: Cable): number => p.threshold - q.threshold || (p.id < q.id ? -1 : 1);

/**
 * Keeps the proposals that rank within capacity at both ends. A refused one still counts against its ends:
 * giving its place to the next would let one edit ripple across the whole cell.
 */
function withinCapacity(proposals: Cable[]): Cable[] {
  const counts = new Map<Fixing, number>();
  const hasRoom = (fixing: Fixing): boolean => {
    const count = (counts.get(fixing) ?? 0) + 1;
    counts.set(fixing, count);
    return count <= (fixing.owner.kind === "pole" ? CAPACITY.pole : CAPACITY.wall);
  };
  return proposals.sort(byThreshold).filter(({ from, to }) => Number(hasRoom(from)) + Number(hasRoom(to)) === 2);
}

/** Chooses the cables of a layout. It takes no state, and no `mess`: that only filters the result by threshold. */
export function pickCables(layout: Layout, seed: number, sagScale: number): Pick {
  const proposals = new Proposals(layout, seed, sagScale);
  for (const { ends, alongStreet } of linePairs(layout)) proposals.propose(ends[0], ends[1], alongStreet);

  const faces = layout.buildings.flatMap((building) => (building.kind === "prop" ? [] : facesOf(building, layout)));
  const walls = new PlanIndex(faces.filter(({ owner }) => owner.kind === "building"));
  const withWallTops = new Set(walls.items.filter(({ kind }) => kind === "wallTop").map(({ owner }) => owner));
  for (const face of faces) {
    const inView = walls
      .near(face, LONGEST_CABLE + 1)
      .filter((other) => other.owner !== face.owner && mayLookAt(face, other) && mayLookAt(other, face));
    const onPole = face.owner.kind === "pole";
    const waitsForDrop = !onPole && face.kind === "service" && withWallTops.has(face.owner);
    for (const fixing of face.fixings) {
      if (waitsForDrop && !fixing.own && roll(combine(seed, fixing.hash), SEEKS_ROLL) >= SERVICE_SPANS) continue;
      proposals.seek(fixing, onPole ? DROPS_SOUGHT : 1, inView);
    }
  }
  return { cables: withinCapacity(proposals.passed), dropped: proposals.dropped.sort(byThreshold) };
}
