import { subdivided } from "../geometry/polyline.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { quickFix } from "../problems/quickFix.ts";
import { builtOf, project, recipe } from "./build.ts";

export const HOUSE = recipe("house", [
  {
    id: "walls",
    at: [0, 0, 0],
    size: [6, 7, 8],
    fixings: [
      { id: "eave", kind: "wallTop", at: [0.5, 1, 1], offset: [0, 0, 0.15] },
      { id: "meter", kind: "service", at: [0.2, 0.8, 1], offset: [0, 0, 0.15] },
    ],
  },
  { id: "sill", at: [0, 3, 4.1], size: [6, 0.15, 0.2] },
]);

/** Two houses whose fronts are 12 m apart, at z = -6 and z = 6. */
export const twoHouses = (cell = {}) =>
  project([HOUSE], {
    mess: 0,
    buildings: [
      { id: "bakery", recipe: "house", at: [0, 0, -10] },
      { id: "inn", recipe: "house", at: [0, 0, 10], yaw: 180 },
    ],
    ...cell,
  });

export const EAVES = { id: "neon", from: "bakery/walls/eave", to: "inn/walls/eave" };

export const findingsOf = (whole) => cellFindings(builtOf(whole), whole);

/** The project after the fix for its only problem. */
export function fixed(whole) {
  const findings = findingsOf(whole);
  if (findings.length !== 1) throw new Error(`Expected one problem: ${JSON.stringify(findings)}`);
  return quickFix(findings[0], whole).edit(whole);
}

export const shapesOfRun = (built, id, state = "taut") => built.shapes(state).filter(({ cable }) => cable.run === id);

export const oneRun = (points, rest = {}, cell = {}) => twoHouses({ runs: [{ id: "feed", points, ...rest }], ...cell });

export const furthestFromSurfaces = (points, { obstacles }) =>
  Math.max(...subdivided(points, 0.03).map((p) => obstacles.nearest(p, 5).distance));
