import { Snowflake, Sun } from "lucide-react";
import { freezeBuildings, thawBuildings } from "../../../shared/edits/freeze.ts";
import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withScene } from "../../editor/actions/withBuiltCell.ts";
import { currentScene, whenStrung } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { useView } from "../../editor/state/view.ts";
import { useChangesShown } from "../cables/cableChanges.ts";
import { areFrozen, buildingsMeant, everyBuilding } from "./freezing.ts";

const meant = (scene: Scene): string[] => buildingsMeant(scene, useView.getState().selection);

function holds(test: (scene: Scene) => boolean): boolean {
  const scene = currentScene();
  return inCell() && scene !== undefined && test(scene);
}

/** What is written down must be the cables of the document as it is. */
const freeze = (label: string, ids: readonly string[]): void =>
  whenStrung(
    (scene) => edit(label, freezeBuildings(scene, ids)),
    () =>
      notify("warning", "Nothing was frozen", "The cables were still being strung. Freeze again once they are there."),
  );

export const actions = (): Action[] => [
  {
    id: "freeze.selection",
    label: () => (holds((scene) => areFrozen(scene, meant(scene))) ? "Thaw selection" : "Freeze selection"),
    icon: Snowflake,
    menu: ["Edit", 7],
    keys: ["X"],
    enabled: () => holds((scene) => meant(scene).length > 0),
    run: withScene((scene) => {
      const ids = meant(scene);
      if (areFrozen(scene, ids)) edit("Thaw selection", thawBuildings(scene.cell.id, ids));
      else freeze("Freeze selection", ids);
    }),
  },
  {
    id: "freeze.cell",
    label: "Freeze cell",
    icon: Snowflake,
    menu: ["Edit", 7],
    enabled: () => holds((scene) => scene.layout.buildings.length > 0 && !areFrozen(scene, everyBuilding(scene))),
    run: withScene((scene) => freeze("Freeze cell", everyBuilding(scene))),
  },
  {
    id: "freeze.thawCell",
    label: "Thaw cell",
    icon: Sun,
    menu: ["Edit", 7],
    enabled: () => holds(({ cell }) => Boolean(cell.frozen?.length)),
    run: withScene(({ cell }) => edit("Thaw cell", thawBuildings(cell.id, cell.frozen ?? []))),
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
