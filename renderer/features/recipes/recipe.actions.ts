import { ArrowLeft, Box, Copy, Cylinder, type LucideIcon, Pyramid, Tent, WandSparkles } from "lucide-react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { addSuggestions } from "../../../shared/edits/fixingEntries.ts";
import { type BuiltShape, duplicatedPart, newPart, SHAPE_NAMES } from "../../../shared/edits/newParts.ts";
import { addParts, movePart } from "../../../shared/edits/parts.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import { alongAxis } from "../../../shared/geometry/bounds.ts";
import { suggestFixings } from "../../../shared/stringing/suggestFixings.ts";
import { displayName } from "../../../shared/util/ids.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { lastCell } from "../../editor/state/openSubject.ts";
import { SELECT_TOOL, select, showSubject, useView } from "../../editor/state/view.ts";
import { addCopies } from "./addCopies.ts";
import { revealPart } from "./frameSpecimen.ts";
import { PART_STEP } from "./partDrags.ts";
import { leadingParts, partsAmong, recipeInView, recipeOf } from "./specimen.ts";

const ICONS: Record<BuiltShape, LucideIcon> = { box: Box, gable: Tent, hip: Pyramid, cylinder: Cylinder };

const NUDGES = [
  { name: "left", key: "ArrowLeft", axis: 0, way: -1 },
  { name: "right", key: "ArrowRight", axis: 0, way: 1 },
  { name: "back", key: "ArrowUp", axis: 2, way: -1 },
  { name: "forward", key: "ArrowDown", axis: 2, way: 1 },
  { name: "up", key: "Shift+ArrowUp", axis: 1, way: 1 },
  { name: "down", key: "Shift+ArrowDown", axis: 1, way: -1 },
];

const hasParts = (recipe: Recipe): boolean => partsAmong(recipe).length > 0;

/** Gives the `enabled` and `run` of an action that works on the recipe in view. */
function onRecipe(run: (recipe: Recipe) => void, when?: (recipe: Recipe) => boolean): Pick<Action, "enabled" | "run"> {
  return {
    enabled() {
      const recipe = recipeInView();
      return recipe !== undefined && (when?.(recipe) ?? true);
    },
    run: withBuiltCell((built) => run(recipeOf(built))),
  };
}

function addShape(recipe: Recipe, shape: BuiltShape): void {
  const part = newPart(recipe, shape, partsAmong(recipe).at(0)?.id);
  edit(`Add ${SHAPE_NAMES[shape].toLowerCase()}`, addParts(recipe.id, [part]));
  useView.setState({ tool: SELECT_TOOL });
  select({ kind: "part", id: part.id });
  revealPart(part.id);
}

function suggest(recipe: Recipe): void {
  const suggestions = suggestFixings(recipe);
  if (suggestions.length === 0) {
    notify("done", "No more fixings to suggest", "Every open place that is high enough has some.");
    return;
  }
  edit("Suggest fixings", addSuggestions(recipe.id, suggestions));
  useView.setState({ showFixings: true });
}

export const actions: Action[] = [
  {
    id: "recipe.back",
    label: () => `Back to ${displayName(lastCell() ?? { id: "the cell" })}`,
    icon: ArrowLeft,
    menu: ["Tools", 7],
    ...onRecipe(
      () => showSubject({ kind: "cell", id: lastCell()?.id ?? "" }),
      () => lastCell() !== undefined,
    ),
  },
  ...(Object.keys(ICONS) as BuiltShape[]).map(
    (shape): Action => ({
      id: `recipe.add.${shape}`,
      label: `Add ${SHAPE_NAMES[shape].toLowerCase()}`,
      icon: ICONS[shape],
      menu: ["Tools", 5],
      keys: shape === "box" ? ["Shift+A"] : undefined,
      ...onRecipe((recipe) => addShape(recipe, shape)),
    }),
  ),
  {
    id: "recipe.suggestFixings",
    label: "Suggest fixings",
    icon: WandSparkles,
    menu: ["Tools", 6],
    ...onRecipe(suggest, ({ parts }) => parts.some(({ collides }) => collides)),
  },
  {
    id: "recipe.duplicate",
    label: "Duplicate part",
    icon: Copy,
    keys: ["Mod+D"],
    ...onRecipe((recipe) => addCopies("Duplicate part", recipe, duplicatedPart), hasParts),
  },
  ...NUDGES.map(
    ({ name, key, axis, way }): Action => ({
      id: `recipe.nudge.${name}`,
      label: `Nudge part ${name}`,
      keys: [key],
      ...onRecipe((recipe) => {
        const moves = leadingParts(partsAmong(recipe)).map(({ id }) =>
          movePart(recipe.id, id, alongAxis(axis, way * PART_STEP)),
        );
        edit("Move part", inSequence(...moves));
      }, hasParts),
    }),
  ),
];
