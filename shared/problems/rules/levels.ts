import { unmatchedOf } from "../../edits/relink.ts";
import { count } from "../../util/count.ts";
import { type Remedy, whyFewCables } from "./fewCables.ts";
import type { CellRule } from "./rule.ts";

function adviceOn(remedy: Remedy): string {
  if (remedy.action === "importAtScale")
    return `import it again at a scale of ${remedy.scale} (--scale ${remedy.scale})`;
  return {
    upgrade: "upgrade it to its real surfaces (import-scene --upgrade)",
    traceRoads: "trace its roads into streets, so that poles stand along them (import-scene --trace-roads)",
    drawStreet: "draw a street, so that poles stand along it, or place some poles",
    chooseRoles: 'give its houses the role "building" (import-scene --building)',
    placeFixings: "place fixings, and pin cables between them",
  }[remedy.action];
}

export const fewCablesRule: CellRule = (built) => {
  const few = whyFewCables(built);
  if (!few) return [];
  const path = [built.cell.source ? "source" : "buildings"];
  return [{ severity: "warning", rule: "fewCables", path, message: `${few.message}; ${adviceOn(few.remedy)}` }];
};

/** A cell that is being made by hand has few cables for most of that time, and is told so only when it is checked. */
export const levelCablesRule: CellRule = (built, source) => (built.cell.source ? fewCablesRule(built, source) : []);

export const unmatchedRule: CellRule = ({ cell }) =>
  [...unmatchedOf(cell).values()].map((lost) => ({
    severity: "warning",
    rule: "unmatched",
    path: ["source", "level", "lost", { id: lost[0].id }],
    message: `the scene no longer has the place of ${count(lost.length, "fixing")} on "${lost[0].object}" that held cables or wires`,
  }));
