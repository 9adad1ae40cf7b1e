import { seaAt } from "../../harbour/sea.ts";
import { buildingsById } from "../../layout/layout.ts";
import { didYouMean } from "../../util/nearest.ts";
import type { CellRule, Remark } from "./rule.ts";

export const harbourRule: CellRule = ({ cell: { buildings, seas = [], winches = [] }, layout }) => [
  ...winches.flatMap(({ id, building }): Remark[] => {
    if (building === undefined || buildingsById(layout).has(building)) return [];
    const message = `there is no building "${building}"${didYouMean(building, buildingsById(layout).keys())}`;
    return [{ severity: "error", rule: "looseWinch", path: ["winches", { id }, "building"], message }];
  }),
  ...buildings.flatMap(({ id, at, float }): Remark[] => {
    if (!float || seaAt(seas, at[0], at[2])) return [];
    const message = `"${id}" is not over a sea, so it stays where it stands`;
    return [{ severity: "warning", rule: "aground", path: ["buildings", { id }, "float"], message }];
  }),
];
