import { FolderInput, ListChecks, RefreshCw } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { importAgain, offerScene } from "./sceneImport.ts";

const hasSource = (): boolean => currentBuiltCell()?.cell.source !== undefined;

export const actions = (): Action[] => [
  { id: "file.importScene", label: "Import scene…", menu: ["File", 5], keys: ["Mod+Shift+I"], run: () => offerScene() },
  {
    id: "file.importAgain",
    label: "Import scene again",
    icon: RefreshCw,
    menu: ["File", 5],
    keys: ["Mod+R"],
    enabled: hasSource,
    run: withBuiltCell(({ cell }) => importAgain(cell)),
  },
  {
    id: "scene.roles",
    label: "Change the objects’ roles…",
    icon: ListChecks,
    enabled: hasSource,
    run: withBuiltCell(({ cell }) => offerScene(cell)),
  },
  {
    id: "scene.relink",
    label: "Use another scene file…",
    icon: FolderInput,
    enabled: hasSource,
    run: withBuiltCell(({ cell }) => offerScene(cell, true)),
  },
];
