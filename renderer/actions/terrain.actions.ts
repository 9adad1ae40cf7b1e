import { ArrowDownToLine, Mountain, Trash2 } from "lucide-react";
import { dropToGround, setTerrain } from "../../shared/edits/terrain.ts";
import { offerHeightImage } from "../levels/heightImport.ts";
import { edit } from "../state/document.ts";
import { selectedGroup } from "../state/group.ts";
import { currentScene } from "../state/scene.ts";
import type { Action } from "./action.ts";
import { inCell, withScene } from "./withScene.ts";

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
