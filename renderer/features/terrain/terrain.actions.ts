import { ArrowDownToLine, Mountain, Trash2 } from "lucide-react";
import { dropToGround, setTerrain } from "../../../shared/edits/terrain.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withScene } from "../../editor/actions/withBuiltCell.ts";
import { currentScene } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { selectedGroup } from "../../editor/state/group.ts";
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
    enabled: () => currentScene()?.cell.ground !== undefined,
    run: withScene((scene) => edit("Remove terrain", setTerrain(scene, undefined))),
  },
  {
    id: "terrain.drop",
    label: "Drop to the ground",
    icon: ArrowDownToLine,
    menu: ["Tools", 6],
    enabled: () => inCell() && selectedGroup().buildings.length > 0,
    run: withScene((scene) => edit("Drop to the ground", dropToGround(scene, selectedGroup().buildings))),
  },
];
