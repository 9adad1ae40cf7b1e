import type { PoleLine } from "../format/dressing.ts";
import { sameValue } from "../format/patchText.ts";
import { combine, hashText } from "../geometry/hash.ts";
import { distanceToSegment } from "../geometry/plan.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import { distance, dot, planDistance, round, subtract } from "../geometry/vector.ts";
import { changesBetween, nearAnyOf } from "../layout/changes.ts";
import type { Layout } from "../layout/layout.ts";
import type { Fixing, PlacedBuilding } from "../layout/placeBuilding.ts";
import { cupsOf } from "../layout/poleLines.ts";
import { differences } from "../util/differences.ts";
import type { Cable } from "./cable.ts";
import { CABLE_REACH, makeCable } from "./cable.ts";
import { findFault } from "./checks.ts";
import { pairedCups } from "./lines.ts";
import type { CablesBySquare } from "./squares.ts";
import { amendSquares } from "./squares.ts";

/** Metres from a pole within which a house gets a drop, unless the cell's rules allow less. */
const DROP_REACH = 25;
const FIXINGS_TRIED = 6;
/** Metres further that a drop would rather go than end anywhere but on a service point. */
const SERVICE_PREFERENCE = 4;

/** Metres to the side within which a conductor would run along the arm of the pole that it leaves. */
const ALONG_ARM = 0.25;

/** A branch may leave a pole along its arm. It then starts at the arm's end, and does not sag through it. */
function foremost(cup: Fixing, toward: Vec3): Fixing {
  const [from, to]: Vec2[] = [cup.at, toward].map(([x, , z]) => [x, z]);
  const ahead = cupsOf(cup.owner.fixings).filter(
    ({ at }) => Math.abs(at[1] - cup.at[1]) < ALONG_ARM && distanceToSegment(at[0], at[2], from, to) < ALONG_ARM,
  );
  return ahead.reduce(
    (best, each) => (planDistance(each.at, toward) < planDistance(best.at, toward) - 1e-3 ? each : best),
    cup,
  );
}

/** Each insulator goes to its like, unless the two poles do not face the same way along one line. */
function conductorEnds(p: PlacedBuilding, q: PlacedBuilding, layout: Layout): [Fixing, Fixing][] {
  const isAlike =
    p.resolved === q.resolved &&
    p.source.line !== undefined &&
    p.source.line === q.source.line &&
    !p.source.station &&
    !q.source.station;
  const others = cupsOf(q.fixings);
  return isAlike
    ? cupsOf(p.fixings).map((cup, i) => [cup, others[i]])
    : pairedCups(p, q, layout).map(([a, b]) => [foremost(a, b.at), foremost(b, a.at)]);
}

/** For each house near the poles, the ends that its drop might have, the best first. */
function dropEnds(poles: readonly PlacedBuilding[], layout: Layout): [Fixing, Fixing][][] {
  const reach = Math.min(DROP_REACH, layout.rules.longest);
  const byHouse = new Map<PlacedBuilding, { ends: [Fixing, Fixing]; cost: number }[]>();
  for (const pole of poles.filter(({ fixings }) => fixings.length > 0)) {
    for (const house of new Set(layout.boxes.near(pole, reach).map(({ owner }) => owner))) {
      for (const fixing of house.kind === "building" ? house.fixings : []) {
        const cup = pole.fixings.reduce((best, each) =>
          distance(each.at, fixing.at) < distance(best.at, fixing.at) - 1e-3 ? each : best,
        );
        const length = round(distance(cup.at, fixing.at), 3);
        if (length > reach || dot(subtract(cup.at, fixing.at), fixing.facing) < 0) continue;
        const option = {
          ends: [cup, fixing] as [Fixing, Fixing],
          cost: length + (fixing.kind === "service" ? 0 : SERVICE_PREFERENCE),
        };
        if (!byHouse.get(house)?.push(option)) byHouse.set(house, [option]);
      }
    }
  }
  return [...byHouse.values()].map((options) =>
    options
      .sort((p, q) => p.cost - q.cost)
      .slice(0, FIXINGS_TRIED)
      .map(({ ends }) => ends),
  );
}

/** Returns a function that gives the conductors and drops of a layout's pole lines, and keeps those far from a change. */
export function poleLineStringer(seed: number, sagScale: number): (layout: Layout) => CablesBySquare {
  let known = new Map<string, Cable>();
  let strung: Cable[] = [];
  let squares: CablesBySquare = new Map();
  let last: Layout | undefined;

  return (layout) => {
    if (layout.poleLines.length + strung.length === 0) return squares;
    const isUnsettled = nearAnyOf(changesBetween(last, layout), CABLE_REACH);
    const made = new Map<string, Cable>();

    function cableOf([p, q]: [Fixing, Fixing], { id, style, sag }: PoleLine, hash: number): Cable {
      const fresh: Cable = { ...makeCable(p, q, seed), line: { id, style, sag, hash } };
      const old = known.get(fresh.id);
      const isSame =
        old?.from === fresh.from &&
        old.to === fresh.to &&
        sameValue(old.line, fresh.line) &&
        !isUnsettled(boundsOfLine(p.at, q.at));
      const cable = made.get(fresh.id) ?? (isSame ? old : { ...fresh, fault: findFault(fresh, layout, sagScale) });
      made.set(cable.id, cable);
      return cable;
    }

    const cables = layout.poleLines.flatMap(({ line, poles }) => {
      const hashOf = ({ id }: { id: string }): number => combine(seed, hashText(id));
      const conductors = poles
        .slice(1)
        .flatMap((pole, i) => conductorEnds(poles[i], pole, layout).map((ends) => cableOf(ends, line, hashOf(pole))));
      const drops = (line.drops ? dropEnds(poles, layout) : []).flatMap((options) => {
        const hangs = (ends: [Fixing, Fixing]): Cable => cableOf(ends, { ...line, sag: undefined }, hashOf(ends[1]));
        const best = options.find((ends) => !hangs(ends).fault);
        return best ? hangs(best) : [];
      });
      return [...conductors, ...drops];
    });
    const next = [...new Set(cables)];
    squares = amendSquares(squares, differences(strung, next));
    [known, strung, last] = [made, next, layout];
    return squares;
  };
}
