import { Snowflake, Sun } from "lucide-react";
import { freezeBuildings, thawBuildings } from "../../../shared/edits/freeze.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell, whenStrung } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { useView } from "../../editor/state/view.ts";
import { useChangesShown } from "../cables/index.ts";
import { areFrozen, buildingsMeant, everyBuilding } from "./freezing.ts";

const meant = (built: BuiltCell): string[] => buildingsMeant(built, useView.getState().selection);

function holds(test: (built: BuiltCell) => boolean): boolean {
  const built = currentBuiltCell();
  return inCell() && built !== undefined && test(built);
}

/** Waits for stringing, so that the cables that are frozen match the current document. */
const freeze = (label: string, ids: readonly string[]): void =>
  whenStrung(
    (built) => edit(label, freezeBuildings(built, ids)),
    () =>
      notify("warning", "Nothing was frozen", "The cables were still being strung. Freeze again once they are there."),
  );

export const actions = (): Action[] => [
  {
    id: "freeze.selection",
    label: () => (holds((built) => areFrozen(built, meant(built))) ? "Thaw selection" : "Freeze selection"),
    icon: Snowflake,
    menu: ["Edit", 7],
    keys: ["X"],
    enabled: () => holds((built) => meant(built).length > 0),
    run: withBuiltCell((built) => {
      const ids = meant(built);
      if (areFrozen(built, ids)) edit("Thaw selection", thawBuildings(built.cell.id, ids));
      else freeze("Freeze selection", ids);
    }),
  },
  {
    id: "freeze.cell",
    label: "Freeze cell",
    icon: Snowflake,
    menu: ["Edit", 7],
    enabled: () => holds((built) => built.layout.buildings.length > 0 && !areFrozen(built, everyBuilding(built))),
    run: withBuiltCell((built) => freeze("Freeze cell", everyBuilding(built))),
  },
  {
    id: "freeze.thawCell",
    label: "Thaw cell",
    icon: Sun,
    menu: ["Edit", 7],
    enabled: () => holds(({ cell }) => Boolean(cell.frozen?.length)),
    run: withBuiltCell(({ cell }) => edit("Thaw cell", thawBuildings(cell.id, cell.frozen ?? []))),
  },
  {
    id: "view.changes",
    label: "Show what the last edit changed",
    menu: ["View", 3],
    keys: ["Shift+D"],
    enabled: inCell,
    checked: () => useChangesShown.getState().shown,
    run: () => useChangesShown.setState(({ shown }) => ({ shown: !shown })),
  },
];
