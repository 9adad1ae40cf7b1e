import { PackagePlus } from "lucide-react";
import { artOfProject } from "../../../shared/art/uses.ts";
import { modelOf } from "../../../shared/format/recipe.ts";
import type { Action } from "../../editor/actions/action.ts";
import { reloadArt } from "../../editor/state/artFiles.ts";
import { currentProject } from "../../editor/state/document.ts";
import { reloadModels } from "../buildings/index.ts";
import { recipeInView } from "../recipes/index.ts";
import { chooseModel } from "./modelImport.ts";

export const actions: Action[] = [
  {
    id: "file.importModel",
    label: "Import model…",
    icon: PackagePlus,
    menu: ["File", 5],
    keys: ["Mod+I"],
    run: () => chooseModel(),
  },
  {
    id: "file.reloadModels",
    label: "Reload models",
    menu: ["File", 5],
    enabled: () =>
      currentProject().recipes.some(({ parts }) => parts.some(modelOf)) || artOfProject(currentProject()).length > 0,
    run() {
      reloadModels();
      reloadArt();
    },
  },
  {
    id: "recipe.add.model",
    label: "Add model…",
    icon: PackagePlus,
    menu: ["Tools", 5],
    enabled: () => recipeInView() !== undefined,
    run: () => chooseModel(recipeInView()?.id),
  },
];
