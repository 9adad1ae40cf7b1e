import { type MouseEvent, type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import type { Recipe } from "../../../shared/format/recipe.ts";
import { compareNames } from "../../../shared/layout/names.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { useProject } from "../../editor/state/document.ts";
import { CheckField } from "../../ui/choices.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { matchesQuery } from "../../ui/words.ts";
import { type Kit, kitsFor, OWN_KIT } from "./kits.ts";
import css from "./palette.module.css";
import { recipeToPlace, usePlacing } from "./placing.ts";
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

const LEAST_TILE_WIDTH = 81;
const ROW_HEIGHT = 112;

/** The first of a kit's rows carries its name. */
interface TileRow {
  heading?: string;
  recipes: Recipe[];
}

function rowsOf(kits: readonly Kit[], query: string, columns: number): TileRow[] {
  const own = new Set(findById(kits, OWN_KIT)?.recipes);
  return kits
    .filter(({ id, recipes }) => id === OWN_KIT || recipes.some((recipe) => !own.has(recipe)))
    .flatMap((kit) => {
      const found = kit.recipes
        .filter(({ id, name, kind }) => matchesQuery(query, id, name, kind, kit.name))
        .sort((a, b) => compareNames(displayName(a), displayName(b)));
      return Array.from({ length: Math.ceil(found.length / columns) }, (_, row) => ({
        heading: row === 0 ? kit.name : undefined,
        recipes: found.slice(row * columns, (row + 1) * columns),
      }));
    });
}

function useColumns(element: RefObject<HTMLElement | null>): number {
  const [columns, setColumns] = useState(3);
  useEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      setColumns(Math.max(1, Math.floor(contentRect.width / LEAST_TILE_WIDTH))),
    );
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [element]);
  return columns;
}

export function BuildingPalette({ built: { style } }: { built: BuiltCell }): ReactNode {
  const tiles = useRef<HTMLDivElement>(null);
  const own = useProject().recipes;
  const { recipeId, facesStreet } = usePlacing();
  const [query, setQuery] = useState("");
  const kits = kitsFor(own, style.id);
  const chosen = recipeToPlace(kits, recipeId);
  const columns = useColumns(tiles);
  const rows = useMemo(() => rowsOf(kits, query.trim(), columns), [kits, query, columns]);
  return (
    <Section title="Palette">
      <SearchBox
        label="Search the palette"
        value={query}
        onChange={setQuery}
        results={() => tiles.current?.querySelector("button")}
      />
      <div ref={tiles}>
        {rows.length === 0 && <Note>No recipe matches “{query}”.</Note>}
        <VirtualList
          key={query}
          className={css.kits}
          role="group"
          aria-label="Recipes to place"
          items={rows}
          rowHeight={ROW_HEIGHT}
        >
          {({ heading, recipes }) => (
            <div className={css.row} style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
              {heading && <h3>{heading}</h3>}
              {recipes.map((recipe) => (
                <Tile key={recipe.id} recipe={recipe} isChosen={recipe === chosen} />
              ))}
            </div>
          )}
        </VirtualList>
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
