import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { displayName } from "../../../shared/format/ids.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { useProject } from "../../state/document.ts";
import { kitsFor, OWN_KIT } from "../../state/kits.ts";
import { recipeToPlace, usePlacing } from "../../tools/placing.ts";
import { CheckField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { SearchBox } from "../outliner/SearchBox.tsx";
import { matchesQuery } from "../outliner/search.ts";
import css from "./palette.module.css";
import { THUMBNAIL_PIXELS, thumbnailOf } from "./thumbnails.ts";

/** Drawn once it has scrolled into view. */
function Thumbnail({ recipe }: { recipe: Recipe }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(async (entries) => {
      const picture = entries.some(({ isIntersecting }) => isIntersecting) ? await thumbnailOf(recipe) : undefined;
      const context = canvas.current?.getContext("2d");
      if (!picture || !context) return;
      context.reset();
      context.drawImage(picture, 0, 0);
    });
    if (canvas.current) watcher.observe(canvas.current);
    return () => watcher.disconnect();
  }, [recipe]);
  return <canvas ref={canvas} width={THUMBNAIL_PIXELS} height={THUMBNAIL_PIXELS} />;
}

function Tile({ recipe, isChosen }: { recipe: Recipe; isChosen: boolean }): ReactNode {
  function choose(event: MouseEvent<HTMLButtonElement>): void {
    if (event.detail > 0) event.currentTarget.blur();
    usePlacing.setState({ recipeId: recipe.id });
  }
  return (
    <button type="button" className={css.tile} title={displayName(recipe)} aria-pressed={isChosen} onClick={choose}>
      <Thumbnail recipe={recipe} />
      <span>{displayName(recipe)}</span>
    </button>
  );
}

export function BuildingPalette({ scene: { style } }: { scene: Scene }): ReactNode {
  const tiles = useRef<HTMLDivElement>(null);
  const own = useProject().recipes;
  const { recipeId, facesStreet } = usePlacing();
  const [query, setQuery] = useState("");
  const chosen = recipeToPlace(kitsFor(own, style.id), recipeId);
  const kits = kitsFor(own, style.id)
    .filter(({ id, recipes }) => id === OWN_KIT || recipes.some((recipe) => !own.includes(recipe)))
    .map((kit) => ({
      ...kit,
      recipes: kit.recipes.filter(({ id, name, kind }) => matchesQuery(query.trim(), id, name, kind, kit.name)),
    }))
    .filter(({ recipes }) => recipes.length > 0);
  return (
    <Section title="Palette">
      <SearchBox
        label="Search the palette"
        value={query}
        onChange={setQuery}
        results={() => tiles.current?.querySelector("button")}
      />
      <div ref={tiles} className={css.kits}>
        {kits.length === 0 && <Note>No recipe matches “{query}”.</Note>}
        {kits.map(({ id, name, recipes }) => (
          <fieldset key={id}>
            <legend>{name}</legend>
            {recipes.map((recipe) => (
              <Tile key={recipe.id} recipe={recipe} isChosen={recipe === chosen} />
            ))}
          </fieldset>
        ))}
      </div>
      <CheckField
        label="Face streets"
        value={facesStreet}
        onChange={(next) => usePlacing.setState({ facesStreet: next })}
      />
      {chosen && !own.includes(chosen) && <Note>Placing it copies its recipe into the project.</Note>}
    </Section>
  );
}
