import { DEFAULT_RULES } from "../format/dressing.ts";
import { type Catenary, heightAt, lowestShare, pointAt } from "../geometry/catenary.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import { clipToFootprint, curveEntry } from "../geometry/solid.ts";
import { distance, mix, planDistance, type Vec3 } from "../geometry/vector.ts";
import { leastClearance } from "../layout/clearance.ts";
import { isAmongMeshes, type Layout } from "../layout/layout.ts";
import type { Box } from "../layout/placeBuilding.ts";
import { passesOverStreet } from "../layout/streets.ts";
import type { Cable, Fault } from "./cable.ts";
import { boxTreeOf, hasCrowdedBoxes } from "./crowdedBoxes.ts";
import { sectionFault } from "./sectionChecks.ts";
import { curveIn, sagIn } from "./states.ts";

export const LEAST_PLAN_LENGTH = 0.5;
export const CLEARANCE = DEFAULT_RULES.clearance;

// The pick searches at least as widely as the usual rules allow, so that what tighter ones forbid is seen to be dropped.
export const searchReach = ({ rules }: Layout): number => Math.max(DEFAULT_RULES.longest, rules.longest);
export const searchHeight = ({ rules }: Layout): number => Math.min(CLEARANCE, rules.clearance, rules.streetClearance);

/** Keeps a length that is exactly on a limit within it, wherever in the world it is measured. */
export const SLACK = 1e-6;
/**
 * Metres. This is far more than the solver's error, so a cable whose estimate clears by this much needs no exact
 * curve.
 */
const MARGIN = 1e-4;
/** Broken and fallen share one curve. */
const DEEPEST_FIRST = ["broken", "slack", "taut"] as const;

/** A cable's curves, each solved when it is first needed: most cables are plainly clear, and need none. */
class Curves {
  /** The cable hangs no lower than this in any state. */
  readonly floor: number;
  private readonly cable: Cable;
  private readonly sagScale: number;
  private readonly solved: (Catenary | undefined)[] = [undefined, undefined, undefined];

  constructor(cable: Cable, sagScale: number) {
    const { from, to } = cable;
    const depth = sagIn(cable, DEEPEST_FIRST[0], sagScale) * planDistance(from.at, to.at);
    this.floor = Math.min(from.at[1], to.at[1]) - depth - MARGIN;
    this.cable = cable;
    this.sagScale = sagScale;
  }

  /** By its place in `DEEPEST_FIRST`. */
  get(index: number): Catenary {
    this.solved[index] ??= curveIn(this.cable, DEEPEST_FIRST[index], this.sagScale);
    return this.solved[index];
  }
}

function lowFault(a: Vec3, b: Vec3, curves: Curves, { ground, streets, rules }: Layout): Fault | undefined {
  const assured = ground.terrain ? Number.NEGATIVE_INFINITY : curves.floor - ground(a[0], a[2]);
  if (assured >= Math.max(rules.streetClearance, rules.clearance)) return undefined;
  const needed = passesOverStreet(streets, a, b) ? rules.streetClearance : rules.clearance;
  if (assured >= needed) return undefined;
  const { at, height } = leastClearance(curves.get(0), ground);
  return height < needed - SLACK ? { reason: "tooLow", at, height, needed } : undefined;
}

interface Entry {
  share: number;
  curve: Catenary;
  box: Box;
}

const comesBefore = (share: number, box: Box, first: Entry | undefined): boolean =>
  !first || share < first.share || (share === first.share && box.id < first.box.id);

/** The first of the boxes, going from a to b, that any of the curves enters. */
function firstEntry(a: Vec3, b: Vec3, curves: Curves, boxes: readonly Box[]): Entry | undefined {
  const highest = Math.max(a[1], b[1]);
  let first: Entry | undefined;
  for (const box of boxes) {
    const top = box.at[1] + box.size[1];
    if (box.coarse || box.at[1] >= highest || top <= curves.floor) continue;
    const over = clipToFootprint(box, a, b);
    if (!over || !comesBefore(over[0], box, first)) continue;
    // The other curves hang above the deepest, so they clear whatever it passes over.
    const deepest = curves.get(0);
    if (heightAt(deepest, lowestShare(deepest, over[0], over[1])) >= top) continue;
    // No curve can enter a box before its footprint starts, so the search ends if one enters exactly there.
    for (let i = 0; i < DEEPEST_FIRST.length && comesBefore(over[0], box, first); i++) {
      const share = curveEntry(curves.get(i), box, over);
      if (share !== undefined && comesBefore(share, box, first)) first = { share, curve: curves.get(i), box };
    }
  }
  return first;
}

/** Any box will do here: to know the first, each of the heap would have to be tried. */
function entryInCrowd(a: Vec3, b: Vec3, curves: Curves, layout: Layout): Entry | undefined {
  let first: Entry | undefined;
  boxTreeOf(layout).search({
    boundOf(casing) {
      const isLevel = casing.at[1] < Math.max(a[1], b[1]) && casing.at[1] + casing.size[1] > curves.floor;
      return (isLevel ? clipToFootprint(casing, a, b)?.[0] : undefined) ?? Number.POSITIVE_INFINITY;
    },
    isWorthwhile: () => !first,
    visit(boxes) {
      first = firstEntry(a, b, curves, boxes);
    },
  });
  return first;
}

function blockedFault(a: Vec3, b: Vec3, curves: Curves, layout: Layout): Fault | undefined {
  const first = hasCrowdedBoxes(layout)(a)
    ? entryInCrowd(a, b, curves, layout)
    : firstEntry(a, b, curves, layout.boxes.near(boundsOfLine(a, b)));
  return first && { reason: "blocked", at: pointAt(first.curve, first.share), box: first.box, curve: first.curve };
}

/** Why the cable cannot hang, judged on its whole curve in every state. */
export function findFault(cable: Cable, layout: Layout, sagScale: number): Fault | undefined {
  const a = cable.from.at;
  const b = cable.to.at;
  const length = distance(a, b);
  const { rules } = layout;
  const isConductor = cable.line !== undefined && cable.kind === "line";
  if (length > rules.longest + SLACK && !isConductor)
    return { reason: "tooLong", at: mix(a, b, 0.5), length, longest: rules.longest };
  if (planDistance(a, b) < LEAST_PLAN_LENGTH - SLACK) return { reason: "tooSteep", at: mix(a, b, 0.5) };
  const curves = new Curves(cable, sagScale);
  if (isAmongMeshes(layout, a, b)) {
    const needed = passesOverStreet(layout.streets, a, b) ? rules.streetClearance : rules.clearance;
    const asked = {
      ground: needed,
      road: rules.streetClearance,
      isPlaced: (cable.choice ?? cable.line) !== undefined,
    };
    return sectionFault(curves.get(0), curves.get(DEEPEST_FIRST.length - 1), layout.obstacles, asked);
  }
  return lowFault(a, b, curves, layout) ?? blockedFault(a, b, curves, layout);
}
