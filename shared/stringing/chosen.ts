import type { CableChoice } from "../format/cell.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import { changesBetween, nearAnyOf } from "../layout/changes.ts";
import { findFixing, type Layout } from "../layout/layout.ts";
import { differences } from "../util/differences.ts";
import { sortedById } from "../util/ids.ts";
import { CABLE_REACH, type Cable, makeCable } from "./cable.ts";
import { findFault } from "./checks.ts";
import { amendSquares, boundsOfEnds, type CablesBySquare } from "./squares.ts";

/** The cables that the designer pinned, froze or banned. */
export interface Chosen {
  squares: CablesBySquare;
  /** Choices that name a fixing which is not there, sorted by id. */
  orphans: CableChoice[];
}

/** Returns a function that makes each choice's cable, and keeps it for as long as nothing near it changes. */
export function chooser(seed: number, sagScale: number): (choices: readonly CableChoice[], layout: Layout) => Chosen {
  const made = new Map<CableChoice, Cable>();
  const lost = new Set<CableChoice>();
  let squares: CablesBySquare = new Map();
  let last: { choices: readonly CableChoice[]; layout: Layout } | undefined;

  function cableFor(choice: CableChoice, layout: Layout): Cable | undefined {
    const [from, to] = [findFixing(layout, choice.from), findFixing(layout, choice.to)];
    if (!from || !to) return undefined;
    const cable: Cable = { ...makeCable(from, to, choice.seed ?? seed), choice };
    if (!choice.banned) cable.fault = findFault(cable, layout, sagScale);
    return cable;
  }

  function nearChanges(layout: Layout): CableChoice[] {
    if (squares.size === 0) return [];
    const isNear = nearAnyOf(changesBetween(last?.layout, layout), CABLE_REACH);
    return [...squares.values()].flatMap((cables) => {
      const { min, max } = boundsOfEnds(cables);
      if (!isNear(boundsOfLine(min, max))) return [];
      return cables.flatMap(({ from, to, choice }) => (choice && isNear(boundsOfLine(from.at, to.at)) ? choice : []));
    });
  }

  return (choices, layout) => {
    const edited = differences(last?.choices ?? [], choices);
    const doubtful = new Set([...nearChanges(layout), ...lost, ...edited.added]);
    const removed = [...new Set([...doubtful, ...edited.removed])].flatMap((choice) => made.get(choice) ?? []);
    for (const choice of edited.removed) {
      doubtful.delete(choice);
      made.delete(choice);
    }
    lost.clear();
    const added: Cable[] = [];
    for (const choice of doubtful) {
      const cable = cableFor(choice, layout);
      if (cable) {
        made.set(choice, cable);
        added.push(cable);
      } else {
        made.delete(choice);
        lost.add(choice);
      }
    }
    last = { choices, layout };
    squares = amendSquares(squares, { removed, added });
    return { squares, orphans: sortedById([...lost]) };
  };
}
