import type { ReactNode } from "react";
import { buildingsOf } from "../../../shared/edits/project.ts";
import { PART_SHAPES, type Recipe } from "../../../shared/format/recipe.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { useProject } from "../../editor/state/document.ts";
import { useView } from "../../editor/state/view.ts";
import { ButtonRow } from "../../ui/Button.tsx";
import hud from "../../ui/hud.module.css";
import css from "./recipes.module.css";
import { recipeOf } from "./specimen.ts";
import { useLooseEndsWarning } from "./useLooseEnds.ts";

function RecipeBars({ recipe }: { recipe: Recipe }): ReactNode {
  const placed = buildingsOf(useProject(), recipe.id).length;
  useLooseEndsWarning(recipe.id);
  return (
    <>
      <nav className={`${hud.strip} ${css.top}`} aria-label="Recipe view">
        <ActionButton id="recipe.back" look="plain" />
        <strong>{displayName(recipe)}</strong>
        <span>{placed > 0 ? `Placed ${count(placed, "time")}` : "Not placed yet"}</span>
      </nav>
      {recipe.parts.length === 0 && (
        <div className={`${hud.strip} ${css.empty}`}>
          <strong>This recipe has no parts yet</strong>
          <p>Build it from boxes and roofs, or use a glTF model.</p>
          <ButtonRow>
            <ActionButton id="recipe.add.box" look="primary" label="Start with a box" />
            <ActionButton id="recipe.add.model" look="plain" label="Start with a model…" />
          </ButtonRow>
        </div>
      )}
      <div className={`${hud.strip} ${css.bottom}`} role="toolbar" aria-label="Add a part">
        <span>Add a part</span>
        {PART_SHAPES.map((shape) => (
          <ActionButton key={shape} id={`recipe.add.${shape}`} tipSide="top" />
        ))}
      </div>
    </>
  );
}

export default function RecipeHud({ built }: { built: BuiltCell }): ReactNode {
  const id = useView(({ subject }) => (subject?.kind === "recipe" ? subject.id : undefined));
  return id !== undefined && <RecipeBars key={id} recipe={recipeOf(built)} />;
}
