import { ArrowDownToLine, Mountain, Trash2 } from "lucide-react";
import { dropToGround, setTerrain } from "../../../shared/edits/terrain.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { selectedGroup, unlockedSelection } from "../../editor/state/group.ts";
import { offerHeightImage } from "./heightImport.ts";

export const actions = (): Action[] => [
  {
    id: "terrain.fromImage",
    label: "Terrain from an image…",
    icon: Mountain,
    menu: ["Tools", 6],
    enabled: inCell,
    run: offerHeightImage,
  },
  {
    id: "terrain.remove",
    label: "Remove terrain",
    icon: Trash2,
    menu: ["Tools", 6],
    enabled: () => currentBuiltCell()?.cell.ground !== undefined,
    run: withBuiltCell((built) => edit("Remove terrain", setTerrain(built, undefined))),
  },
  {
    id: "terrain.drop",
    label: "Drop to the ground",
    icon: ArrowDownToLine,
    menu: ["Tools", 6],
    enabled: () => inCell() && selectedGroup(unlockedSelection()).buildings.length > 0,
    run: withBuiltCell((built) =>
      edit("Drop to the ground", dropToGround(built, selectedGroup(unlockedSelection()).buildings)),
    ),
  },
];
