// A pole station that is on a bend, a cliff or a crossing is skipped, and a drop to a low house cannot cross a street.
// So a traced street's poles are tried out, and it gets the spacing and the sides that reach most houses.

import type { Street } from "../format/cell.ts";
import { poleStemOf } from "../format/links.ts";
import { planDistance } from "../geometry/vector.ts";
import { BuildingIndex } from "../layout/buildingIndex.ts";
import type { Layout } from "../layout/layout.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { countStations, streetLength, USUAL_POLE_SPACING } from "../layout/poles.ts";
import { traceRoads } from "../layout/traceRoads.ts";
import { makeCable } from "../stringing/cable.ts";
import { findFault } from "../stringing/checks.ts";
import { isOnRight } from "../stringing/lines.ts";
import { crossesOpenAir } from "../stringing/partner.ts";
import { groupedBy } from "../util/groups.ts";
import { oneByOne, type Steps } from "../util/steps.ts";
import { type RecipesAndStyles, type Site, siteBuilder } from "./site.ts";

/** The shares of the style's spacing that are tried. */
const SPACINGS = [1, 0.85, 0.7, 0.6];
/** Metres. */
const LEAST_SPACING = 8;
const SIDES = ["left", "right", "both"] as const;
/** Metres in plan. */
const LONGEST_DROP = 16;
/** The shortest drops from a pole to a house that are tried. */
const MOST_TRIED = 6;
/** Against a house that is reached: what a pole costs, and a gap in a row of them. */
const [POLE_COST, GAP_COST] = [0.08, 0.2];

interface Trial {
  every: number;
  /** By the stems of their ids. */
  poles: Map<string | undefined, { pole: PlacedBuilding; houses: string[] }[]>;
}

function reaches(pole: PlacedBuilding, house: PlacedBuilding, { cell, layout, style }: Site): boolean {
  return pole.fixings
    .flatMap((from) => house.fixings.map((to) => ({ from, to, length: planDistance(from.at, to.at) })))
    .filter(({ from, to, length }) => length <= LONGEST_DROP && crossesOpenAir(from, to))
    .sort((p, q) => p.length - q.length)
    .slice(0, MOST_TRIED)
    .some(({ from, to }) => !findFault(makeCable(from, to, cell.seed), layout, style.sagScale));
}

const housesOf = ({ buildings }: Layout): PlacedBuilding[] => buildings.filter(({ kind }) => kind === "building");

/** Streets along a level's roads, wherever the cell has none yet, with poles that drop to its houses. */
export function* poledRoads(source: RecipesAndStyles, { cell, layout, style }: Site): Steps<Street[]> {
  const streets = traceRoads(layout);
  if (streets.length === 0) return [];
  const siteOf = siteBuilder(layout);
  const index = new BuildingIndex(housesOf(layout), (house) => [house]);
  const trials: Trial[] = [];
  yield* oneByOne(SPACINGS, (share) => {
    const every = Math.max(LEAST_SPACING, Math.round(share * (style.poleEvery || USUAL_POLE_SPACING)));
    const tried = streets.map((street): Street => ({ ...street, poles: { side: "both", every } }));
    const site = siteOf(source, { ...cell, streets: [...cell.streets, ...tried] });
    const poles = site.layout.buildings
      .filter(({ automatic }) => automatic)
      .map((pole) => ({
        pole,
        houses: index.near(pole, LONGEST_DROP).flatMap((house) => (reaches(pole, house, site) ? house.id : [])),
      }));
    trials.push({ every, poles: groupedBy(poles, ({ pole }) => poleStemOf(pole.id)) });
  });

  const served = new Set<string>();
  return streets
    .toSorted((p, q) => streetLength(q) - streetLength(p))
    .map((plain, place) => {
      const options = trials.flatMap(({ every, poles }) =>
        SIDES.map((side) => {
          const street: Street = { ...plain, poles: { side, every } };
          const standing = (poles.get(`@${plain.id}`) ?? []).filter(
            ({ pole }) => side === "both" || isOnRight(pole) === (side === "right"),
          );
          const houses = new Set(standing.flatMap((each) => each.houses).filter((id) => !served.has(id)));
          const gaps = countStations([street], every) - standing.length;
          const worth = houses.size - POLE_COST * standing.length - GAP_COST * gaps;
          return { street, houses, worth, isIdle: houses.size === 0 && standing.length < 2 };
        }),
      );
      const best = options.reduce((most, each) => (each.worth > most.worth ? each : most));
      for (const id of best.houses) served.add(id);
      return { ...best.street, name: `Road ${place + 1}`, ...(best.isIdle && { poles: { side: "none" } }) };
    });
}
