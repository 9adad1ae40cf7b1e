import { type Catenary, heightAt, lowestPoint, lowestShare, pointAt } from "../geometry/catenary.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import { clipToFootprint, curveEntry } from "../geometry/solid.ts";
import { distance, mix, planDistance } from "../geometry/vector.ts";
import { leastClearance } from "../level/clearance.ts";
import type { Layout } from "../level/layout.ts";
import type { Box } from "../level/placeBuilding.ts";
import { passesOverStreet } from "../level/streets.ts";
import type { Cable, Fault } from "./cable.ts";
import { curveIn } from "./states.ts";

export const LONGEST_CABLE = 30;
export const LEAST_PLAN_LENGTH = 0.5;
const STREET_CLEARANCE = 5;
export const CLEARANCE = 3;
/** Keeps a length that is exactly on a limit within it, wherever in the world it is measured. */
export const SLACK = 1e-6;

function lowFault(curve: Catenary, layout: Layout): Fault | undefined {
  const { at, height } = leastClearance(curve, layout.ground);
  if (height >= STREET_CLEARANCE - SLACK) return undefined;
  const needed = passesOverStreet(layout.streets, curve.a, curve.b) ? STREET_CLEARANCE : CLEARANCE;
  return height < needed - SLACK ? { reason: "tooLow", at, height, needed } : undefined;
}

/** The first box, going from a to b, that any of the curves enters. They share their ends. */
function blockedFault(curves: () => Catenary[], deepest: Catenary, layout: Layout): Fault | undefined {
  const { a, b } = deepest;
  const [lowest, highest] = [lowestPoint(deepest)[1], Math.max(a[1], b[1])];
  let solved: Catenary[] | undefined;
  let first: { share: number; curve: Catenary; box: Box } | undefined;
  for (const box of layout.boxes.near(boundsOfLine(a, b))) {
    if (box.at[1] >= highest || box.at[1] + box.size[1] <= lowest) continue;
    const over = clipToFootprint(box, a, b);
    // The other curves hang above the deepest, so what it clears they clear.
    if (!over || heightAt(deepest, lowestShare(deepest, over[0], over[1])) >= box.at[1] + box.size[1]) continue;
    solved ??= curves();
    for (const curve of solved) {
      const share = curveEntry(curve, box, over);
      if (share === undefined) continue;
      if (!first || share < first.share || (share === first.share && box.id < first.box.id))
        first = { share, curve, box };
    }
  }
  return first && { reason: "blocked", at: pointAt(first.curve, first.share), box: first.box, curve: first.curve };
}

/** Why the cable cannot hang, judged on its whole curve in every state. */
export function findFault(cable: Cable, layout: Layout, sagScale: number): Fault | undefined {
  const [a, b] = [cable.from.at, cable.to.at];
  const length = distance(a, b);
  if (length > LONGEST_CABLE + SLACK) return { reason: "tooLong", at: mix(a, b, 0.5), length };
  if (planDistance(a, b) < LEAST_PLAN_LENGTH - SLACK) return { reason: "tooSteep", at: mix(a, b, 0.5) };
  // Broken and fallen share one curve, and it is the lowest.
  const deepest = curveIn(cable, "broken", sagScale);
  const curves = (): Catenary[] => [deepest, curveIn(cable, "slack", sagScale), curveIn(cable, "taut", sagScale)];
  return lowFault(deepest, layout) ?? blockedFault(curves, deepest, layout);
}
