import { distance } from "../../geometry/vector.ts";
import { fixingsById } from "../../layout/layout.ts";
import { COINCIDENT } from "../../shapes/wire.ts";
import { describeFault } from "../../stringing/cable.ts";
import type { CellRule, Remark } from "./rule.ts";
import { noSuchFixing } from "./wires.ts";

export const orphanRule: CellRule = ({ stringing, layout }) =>
  stringing.orphans.map((choice) => {
    const end = fixingsById(layout).has(choice.from) ? "to" : "from";
    const message = `this ${choice.banned ? "ban" : "pinned cable"} has lost an end: ${noSuchFixing(choice[end], layout)}`;
    return { severity: "warning", rule: "orphanChoice", path: ["cables", { id: choice.id }, end], message };
  });

export const pinnedRule: CellRule = ({ stringing }) =>
  stringing.cables.flatMap(({ choice, fault, from, to }): Remark[] => {
    if (!choice || !fault) return [];
    const path = ["cables", { id: choice.id }];
    if (distance(from.at, to.at) <= COINCIDENT) {
      return [
        { severity: "error", rule: "coincidentCable", path, message: "this pinned cable has both ends at one point" },
      ];
    }
    return [
      { severity: "warning", rule: "failingPin", path, message: `this cable is pinned, but ${describeFault(fault)}` },
    ];
  });

export const repeatedChoiceRule: CellRule = ({ cell, stringing }) => {
  const used = new Set([
    ...stringing.orphans,
    ...[...stringing.cables, ...stringing.banned].map(({ choice }) => choice),
  ]);
  return cell.cables
    .filter((choice) => !used.has(choice))
    .map(({ id }) => ({
      severity: "warning",
      rule: "repeatedChoice",
      path: ["cables", { id }],
      message: "another entry has the same two ends, so this one is ignored",
    }));
};
